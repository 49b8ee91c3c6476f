use super::*;

const GOAT_WHITE: [u8; 3] = [0xff, 0xfd, 0xf6];
const LINE_BROWN: [u8; 3] = [0x5a, 0x3a, 0x0e];
const MARK_GREEN: [u8; 3] = [0x12, 0x66, 0x3a];

/// By row, then by column.
fn pixels(picture: &Reply) -> Vec<Vec<[u8; 3]>> {
    assert_eq!(picture.header("content-type").unwrap(), "image/png");
    let mut decoder = png::Decoder::new(std::io::Cursor::new(&picture.bytes));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    let row = |row: &[u8]| {
        row.chunks(frame.color_type.samples()).map(|it| [it[0], it[1], it[2]]).collect()
    };
    bytes.chunks(frame.line_size).map(row).collect()
}

#[test]
fn a_pages_preview_is_an_absolute_png_of_its_position() {
    let server = Server::start();
    for route in ["/play", "/analysis"] {
        let page = server.get(&format!("{route}?player=T&skill=1&{THREAT}"));
        let tag = |name| page.attributes(&format!("[property='og:{name}']"), "content").remove(0);
        assert_eq!(tag("title"), page.words("title"));
        assert_eq!(tag("description"), "Tigers to move. 19 goats in hand, 0 taken.");
        let picture = server.get(tag("image").strip_prefix(&server.root).unwrap());
        assert_says(picture.header("cache-control").unwrap(), "max-age");
        let pixels = pixels(&picture);
        assert_eq!((pixels[0].len(), pixels.len()), (1200, 630));
        assert_eq!([pixels[103][494], pixels[315][600]], [GOAT_WHITE, LINE_BROWN], "b1 and c3");
    }
}

#[test]
fn the_busiest_picture_is_under_45_kb_and_needs_no_font() {
    let server = Server::start();
    for position in [SLIDING, START, "goatstaken=20&rules=all&boardarray=1000100000000000000010001"]
    {
        let position = position.replace("round=1&", "");
        let png = server.get(&format!("/board.png?turn=G&{position}"));
        assert!(png.status == 200 && png.bytes.len() < 45_000, "{} bytes", png.bytes.len());
        let svg = server.get(&format!("/board.svg?turn=G&{position}"));
        assert!(svg.text().starts_with("<svg") && !svg.text().contains("<text"));
    }
}

#[test]
fn a_diagram_shows_any_pieces_with_its_arrows_and_rings() {
    let server = Server::start();
    // At this size a pixel is one unit of the board, and a1 is at 84.
    let one_goat = "/diagram.png?size=568&boardarray=0200000000000000000000000";
    let at = |pixels: &[Vec<[u8; 3]>]| [pixels[84][184], pixels[284][241], pixels[484][184]];
    assert_eq!(at(&pixels(&server.get(one_goat))), [GOAT_WHITE, LINE_BROWN, LINE_BROWN]);
    let marked = pixels(&server.get(&format!("{one_goat}&arrows=A5-c5,+c3")));
    assert_eq!(at(&marked), [GOAT_WHITE, MARK_GREEN, MARK_GREEN]);

    let plain = pixels(&server.get(&format!("/diagram.png?{SLIDING}&arrows=a1c1,c3&bw=1")));
    assert_eq!((plain.len(), plain[0].len()), (600, 600));
    assert!(plain.iter().flatten().all(|[red, green, blue]| red == green && green == blue));
    assert!(plain.iter().flatten().any(|&it| it == [0; 3]));

    let empty = server.get(&format!("/diagram.svg?size=2000&boardarray={}", "0".repeat(25)));
    assert_says(empty.text(), "width=\"2000\" height=\"2000\"");
    assert!(!empty.text().contains("href=\"#goat") && !empty.text().contains("<text"));
}

#[test]
fn a_diagram_past_its_limits_is_refused_with_the_cause() {
    let server = Server::start();
    let many = format!("arrows={}", "c3,".repeat(51));
    for (field, cause) in [("size=2001", "2000"), ("arrows=a1c1,f6", "“f6”"), (&many, "at most 50")]
    {
        let page = server.get(&format!("/diagram.png?{START}&{field}"));
        assert_eq!(page.status, 400);
        assert_says(&page.words("main"), cause);
    }
}

#[test]
fn export_links_to_the_diagram_of_its_position() {
    let server = Server::start();
    let svg = server.get(&format!("/export?turn=T&{THREAT}")).click("SVG");
    assert!(svg.url.ends_with("/diagram.svg?boardarray=1200100000000000000010001"), "{}", svg.url);
    assert_eq!(svg.text().matches("href=\"#tiger").count(), 4);
}
