use super::*;

fn pixel(png: &[u8], x: usize, y: usize) -> [u8; 3] {
    let mut reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    assert_eq!((frame.width, frame.height), (1200, 630));
    pixels[y * frame.line_size + x * frame.color_type.samples()..][..3].try_into().unwrap()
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
        assert_eq!(picture.header("content-type").unwrap(), "image/png");
        assert_says(picture.header("cache-control").unwrap(), "max-age");
        let (goat_white, board_brown) = ([0xff, 0xfd, 0xf6], [0x6b, 0x43, 0x20]);
        assert_eq!(pixel(&picture.bytes, 498, 102), goat_white, "b1");
        assert_eq!(pixel(&picture.bytes, 609, 324), board_brown, "c3");
    }
}

#[test]
fn the_busiest_picture_is_under_300_kb_and_needs_no_font() {
    let server = Server::start();
    for position in [SLIDING, START, "goatstaken=20&rules=all&boardarray=1000100000000000000010001"]
    {
        let position = position.replace("round=1&", "");
        let png = server.get(&format!("/board.png?turn=G&{position}"));
        assert!(png.status == 200 && png.bytes.len() < 300_000, "{} bytes", png.bytes.len());
        let svg = server.get(&format!("/board.svg?turn=G&{position}"));
        assert!(svg.text().starts_with("<svg") && !svg.text().contains("<text"));
    }
}
