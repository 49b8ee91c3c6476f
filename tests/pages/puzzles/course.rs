use super::*;

/// A message that is missing shows as its id.
fn assert_is_worded(page: &Reply) {
    assert_eq!(page.status, 200, "{}", page.url);
    assert!(!page.words("main").contains("lesson-"), "{}", page.words("main"));
}

#[test]
fn pressing_on_leads_through_every_board_and_each_chapter_to_its_opponent() {
    let server = Server::start();
    let contents = server.open("/rules").click("Learn by playing");
    let (mut lesson, mut lessons, mut games) =
        (contents.click("Start the first lesson"), 1, vec![]);
    loop {
        assert_is_worded(&lesson);
        assert_says(&lesson.words(".aside"), &format!("Lesson {lessons} of"));
        let mut solved = follow_answers(lesson.click("Try it"));
        while solved.link("Next").is_some() {
            assert_is_worded(&solved.click("Next"));
            solved = follow_answers(solved.click("Next"));
        }
        if let Some(game) = solved.attributes("main .primary[href*=new]", "href").first() {
            let game = server.open(game);
            games.push(game.value("player") + &game.value("skill"));
            assert_eq!(game.value("coach"), "1");
        }
        if solved.link("Next lesson").is_none() {
            let ending = solved.click("Finish the course");
            assert_says(&ending.words("main"), "Now play.");
            assert!(!ending.words("main").contains("still"));
            assert_eq!(ending.click("Learn").attributes(".passed a", "href").len(), lessons);
            break;
        }
        (lesson, lessons) = (solved.click("Next lesson"), lessons + 1);
    }
    assert_eq!(lessons, contents.attributes(".lessons a", "href").len());
    assert_eq!(games, ["T1", "G1.25", "T1.5", "G2", "T2", "G2.5"]);
}

#[test]
fn every_lesson_is_in_nepali_too() {
    let server = Server::start();
    let contents = server.open("/learn?lang=ne");
    assert_is_worded(&contents);
    for link in contents.attributes(".lessons a", "href") {
        for page in [server.open(&link), server.open(&format!("{link}&board=1"))] {
            assert_is_worded(&page);
            assert!(page.words("h1").contains(|it| ('\u{900}'..='\u{97f}').contains(&it)));
        }
    }
}

#[test]
fn the_contents_show_the_place_reached() {
    let server = Server::start();
    let contents = server.open("/learn?lesson=jump&board=2").click("All lessons");
    assert_eq!(contents.words("[aria-current]"), "Taking a goat");
    assert_eq!(contents.words(".passed"), "", "no lesson was done");
    assert_eq!(contents.click("Back to your lesson").words("h1"), "Taking a goat");
}

#[test]
fn a_wrong_answer_is_told_why() {
    let server = Server::start();
    let astray = server.play("/learn?lesson=drop&board=1", "c1");
    assert_says(&astray.words(".news"), "That point is c1");
    assert_eq!(astray.click("Try again").play("a3").words("h1"), "Well done!");
    let herd = "/puzzle?turn=G&goal=herd&goatstaken=2&boardarray=1000200012000000101202200";
    let outdone = server.play(herd, "c1").words(".news");
    assert_says(&outdone, "It leaves 2 open lines. Another move does better.");
    for right in ["e3", "e5"] {
        assert_says(&server.play(herd, right).words(".news"), "no open line");
    }
}

#[test]
fn a_wrong_answer_is_told_the_idea_of_its_lesson() {
    let server = Server::start();
    let told =
        |lesson, made| server.play(&format!("/learn?lesson={lesson}&board=1"), made).words(".news");
    assert_says(&told("fork", "e1d1"), "answer");
    assert_says(&told("sacrifice", "c4"), "can take 2 goats");
    assert_says(&told("sacrifice", "a1"), "It lets a goat go");
}

#[test]
fn a_link_that_does_not_fit_starts_the_board_again_or_names_the_cause() {
    let server = Server::start();
    let fresh = server.open("/learn?lesson=FORK&board=1").query();
    for damage in ["goatstaken=0&boardarray=10", &format!("turn=G&{START}&move=c3")] {
        assert_eq!(server.open(&format!("/learn?lesson=fork&board=1&{damage}")).query(), fresh);
    }
    for (query, cause) in [("lesson=skewer", "No lesson is called"), ("lesson=fork&board=9", "9")] {
        let page = server.open(&format!("/learn?{query}"));
        assert_eq!(page.status, 400);
        assert_says(&page.words("main"), cause);
    }
}

#[test]
fn the_course_keeps_the_way_back_to_a_game() {
    let server = Server::start();
    let game = server.play("/new", "c1");
    let board = game.click("Learn").click("Start the first lesson").click("Try it");
    let later = follow_answers(board).click("Next").click("All lessons").click("Themes and drills");
    assert_eq!(later.click("Back to the game").words(".url"), game.words(".url"));
}

#[test]
fn a_lesson_is_ticked_once_all_its_boards_are_solved_and_stays_so_through_a_game() {
    let server = Server::start();
    let finish = |mut solved: Reply| {
        while solved.link("Next").is_some() {
            solved = follow_answers(solved.click("Next"));
        }
        solved
    };
    let first = || server.open("/learn?lesson=win").click("Try it");
    let skipped = finish(follow_answers(first().click("Skip")));
    assert_eq!(skipped.click("Learn").words(".passed"), "");
    let game = finish(follow_answers(first())).click("Puzzles").click("Learn");
    let game = server.open(&game.attributes(".chapters [href^='/new']", "href")[1]).play("c1");
    let contents = game.click("Resign").click("Back to the course");
    assert_eq!(contents.words(".passed"), contents.words("[aria-current]"));
    assert_says(&contents.click("Next lesson").words(".aside"), "Lesson 6 of");
}

#[test]
fn a_puzzle_by_theme_names_it() {
    let server = Server::start();
    let menu = server.open("/learn?practice=1");
    let theme =
        menu.select("[href*='theme=fork']", |it| Some(it.text().collect::<String>())).remove(0);
    assert_says(&menu.click(&theme).words(".status"), &theme);
}

#[test]
fn skipping_a_chapters_last_board_leads_to_the_next_lesson() {
    let server = Server::start();
    let next = server.open("/learn?lesson=win&board=3").click("Skip");
    assert_says(&next.words(".aside"), "Lesson 6 of");
}
