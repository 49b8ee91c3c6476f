## The course
