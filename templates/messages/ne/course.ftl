### Model-translated from English. Corrections are welcome: see docs/languages.md.

## The course
