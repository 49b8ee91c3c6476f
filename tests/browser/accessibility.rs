//! Every kind of page, in both languages, under axe-core and the Nu HTML checker.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use serde_json::json;

use crate::driver::{Browser, Options, PHONE};
use crate::support::Server;

fn npm_package(file: &str) -> PathBuf {
    let folder = env::var_os("BAGHCHAL_TEST_NODE_MODULES");
    PathBuf::from(folder.expect("BAGHCHAL_TEST_NODE_MODULES holds axe-core and vnu-jar")).join(file)
}

fn every_kind_of_page(server: &Server) -> Vec<String> {
    let threat = "goatstaken=0&boardarray=1200100000000000000010001";
    let lost = "player=G&skill=3&goatstaken=5&boardarray=1101222022221220000020000&history=zucm";
    let sliding = "turn=G&goatstaken=1&boardarray=2222201222222222202211122";
    let puzzle = server.get("/puzzle").follow();
    let puzzle = serde_urlencoded::to_string(puzzle.game_form().1).unwrap();
    let moves = server.get(&format!("/api/analysis?{puzzle}")).json()["moves"].clone();
    let worst = moves.as_array().unwrap().last().unwrap()["move"].as_str().unwrap().to_owned();
    let paths = [
        "/?".to_owned(),
        "/rules?".to_owned(),
        format!("/play?player=G&skill=1&{threat}&hint=1"),
        format!("/play?player=T&skill=4&{threat}&from=a1&move=b1&history=zb"),
        format!("/play?player=T&skill=1&{threat}&move=a1c1&history=zz"),
        format!("/play?player=B&{sliding}&round=25&history=srgfrsfgsrgfrsfg"),
        format!("/play?{lost}"),
        format!("/play?player=B&{sliding}&offer=1&repeats=banned&pick=e1"),
        format!("/play?player=G&skill=3&{sliding}&result=draw"),
        format!("/play?player=G&skill=1&{threat}&coach=1&turn=T&history=zb"),
        format!("/play?player=G&skill=1&{threat}&round=9"),
        "/g/1ka5qvtvhpp1lhd52a3agi0i81djlue18qm0hv25ige?".to_owned(),
        "/learn?back=1ka5qvtvhpp1lhd52a3agi0i81djlue18qm0hv25ige".to_owned(),
        "/import?text=B3B/5/2G2/5/B3B".to_owned(),
        format!("/export?player=B&{sliding}&result=draw"),
        "/learn?lesson=see-fork".to_owned(),
        "/learn?lesson=see-fork&board=1".to_owned(),
        format!("/review?player=B&turn=T&{threat}&history=zb&ply=0"),
        "/import?text=%00".to_owned(),
        "/analysis?".to_owned(),
        format!("/analysis?{sliding}&from=d4"),
        "/review?".to_owned(),
        format!("/review?{lost}"),
        format!("/review?{lost}&ply=0"),
        "/edit?boardarray=1000000000002000000000000&action=play".to_owned(),
        "/edit?arrows=a1c1,c3&tool=arrow&tail=b2".to_owned(),
        "/diagram?arrows=a1c1,c3".to_owned(),
        "/worksheet?theme=fork".to_owned(),
        format!("/note?{lost}&ply=0"),
        format!("/note?{lost}&note=Hello&goat=Ram"),
        "/models?".to_owned(),
        "/guess?game=herd&done=1".to_owned(),
        "/guess?game=herd&done=10&move=a2".to_owned(),
        "/worksheet?key=1".to_owned(),
        "/streak?seed=1".to_owned(),
        format!("/retry?{lost}"),
        format!("/retry?player=B&turn=T&{threat}&history=zb"),
        "/report?".to_owned(),
        "/report?games=1ka5qvtvhpp1lhd52a3agi0i81djlue18qm0hv25ige.x".to_owned(),
        "/import?text=c1+a1b1&add=1".to_owned(),
        "/import?".to_owned(),
        "/import?text=c1+c1".to_owned(),
        format!("/export?{lost}"),
        format!("/puzzle?{puzzle}"),
        format!("/puzzle?{puzzle}&answer=1"),
        format!("/puzzle?{puzzle}&move={worst}"),
        "/play?player=X".to_owned(),
        "/missing?".to_owned(),
    ];
    let in_language =
        |language| paths.iter().map(move |path| server.url(&format!("{path}&lang={language}")));
    in_language("en").chain(in_language("ne")).collect()
}

#[test]
#[ignore = "needs chromium, chromedriver and axe-core"]
fn axe_finds_nothing_and_nothing_overflows_at_320_px_in_either_theme() {
    let axe = fs::read_to_string(npm_package("axe-core/axe.min.js")).unwrap();
    let check = format!(
        "{axe};
         document.querySelectorAll('details').forEach(it => it.open = true);
         document.getAnimations().forEach(it => it.finish());
         const found = await axe.run({{rules: {{'target-size': {{enabled: true}}}}}});
         const faults = found.violations.map(it => it.id + ': ' + it.nodes.map(node => node.html));
         if (document.documentElement.scrollWidth > 320) faults.push('wider than the screen');
         return {{faults, dark: matchMedia('(prefers-color-scheme: dark)').matches, ran: found.passes.length > 10}}"
    );
    let server = Server::start();
    for dark in [false, true] {
        let browser = Browser::start(Options { width: 320, javascript: true, dark, ..PHONE });
        for url in every_kind_of_page(&server) {
            browser.open(&url);
            assert_eq!(
                browser.evaluate(&check),
                json!({"faults": [], "dark": dark, "ran": true}),
                "{url}"
            );
        }
    }
}

#[test]
#[ignore = "needs java and vnu-jar"]
fn the_nu_checker_finds_nothing() {
    let (server, folder) = (Server::start(), tempfile::tempdir().unwrap());
    let mut checker = Command::new("java");
    checker.arg("-jar").arg(npm_package("vnu-jar/build/dist/vnu.jar")).arg("--Werror");
    for (number, url) in every_kind_of_page(&server).iter().enumerate() {
        let file = folder.path().join(format!("{number}.html"));
        fs::write(&file, crate::support::get(url).follow().bytes).unwrap();
        checker.arg(file);
    }
    let output = checker.output().expect("java is on PATH");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}
