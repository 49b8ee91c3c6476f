//! Chromium or Firefox under its driver, found on `PATH`.

use std::io::{BufRead, BufReader};
use std::process::{Child, ChildStdout, Command, Stdio};

use fantoccini::actions::{InputSource, KeyAction, KeyActions};
use fantoccini::elements::Element;
use fantoccini::wd::{PrintConfiguration, PrintOrientation, PrintSize};
use fantoccini::{Client, ClientBuilder, Locator};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use crate::support::eventually;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub width: u32,
    pub height: u32,
    pub touch: bool,
    pub javascript: bool,
    pub dark: bool,
}

pub const PHONE: Options =
    Options { width: 360, height: 560, touch: false, javascript: false, dark: false };

pub struct Browser {
    client: Client,
    runtime: Runtime,
    driver: Child,
    /// Kept open, or the driver's next line would kill it.
    _output: BufReader<ChildStdout>,
}

impl Browser {
    pub fn start(options: Options) -> Self {
        Self::driven_by(
            &["chromedriver", "--port=0"],
            "successfully",
            &chromium_capabilities(options),
        )
    }

    pub fn firefox() -> Self {
        let prefs = json!({"intl.accept_languages": "en"});
        let capabilities = json!({"moz:firefoxOptions": {"args": ["-headless"], "prefs": prefs}});
        Self::driven_by(
            &["geckodriver", "--port=0", "--websocket-port=0"],
            "Listening",
            &capabilities,
        )
    }

    /// `ready` is in the line that ends with the driver's port.
    fn driven_by(command: &[&str], ready: &str, capabilities: &Value) -> Self {
        let start = |_| {
            let driver =
                Command::new(command[0]).args(&command[1..]).stdout(Stdio::piped()).spawn();
            let mut driver = driver.unwrap_or_else(|_| panic!("{} is not on PATH", command[0]));
            let mut output = BufReader::new(driver.stdout.take().unwrap());
            let Some(line) =
                (&mut output).lines().map(Result::unwrap).find(|it| it.contains(ready))
            else {
                driver.wait().unwrap();
                return None;
            };
            Some((driver, output, line))
        };
        // chromedriver picks a port that is free for IPv6, and exits if it is taken for IPv4.
        let (driver, output, started) = (0..5).find_map(start).expect("the driver starts");
        let port = started.rsplit([' ', ':']).next().unwrap().replace('.', "");

        let runtime = Runtime::new().unwrap();
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(capabilities.as_object().unwrap().clone());
        let client =
            runtime.block_on(builder.connect(&format!("http://127.0.0.1:{port}"))).unwrap();
        Self { client, runtime, driver, _output: output }
    }

    pub fn open(&self, url: &str) {
        self.runtime.block_on(self.client.goto(url)).unwrap();
    }

    pub fn url(&self) -> String {
        self.runtime.block_on(self.client.current_url()).unwrap().into()
    }

    pub fn query(&self) -> String {
        self.url().split_once('?').unwrap_or_default().1.to_owned()
    }

    /// The driver's own scripts run even where the page's may not.
    pub fn evaluate(&self, script: &str) -> Value {
        self.runtime.block_on(self.client.execute(script, Vec::new())).unwrap()
    }

    fn find(&self, locator: Locator) -> Element {
        let found = self.runtime.block_on(self.client.find(locator));
        found.unwrap_or_else(|_| panic!("no {locator:?} on {}", self.url()))
    }

    pub fn count(&self, selector: &str) -> usize {
        self.runtime.block_on(self.client.find_all(Locator::Css(selector))).unwrap().len()
    }

    pub fn text(&self, selector: &str) -> String {
        self.runtime.block_on(self.find(Locator::Css(selector)).text()).unwrap()
    }

    pub fn field(&self, name: &str) -> String {
        let input = self.find(Locator::Css(&format!("[name={name}]")));
        self.runtime.block_on(input.attr("value")).unwrap().unwrap()
    }

    /// A tap that loads no page.
    pub fn touch(&self, selector: &str) {
        self.runtime.block_on(self.find(Locator::Css(selector)).click()).unwrap();
    }

    /// Does something, and waits for the page that it loads.
    pub fn loading(&self, action: impl FnOnce()) {
        let loaded_at =
            || self.evaluate("return document.readyState == 'complete' && performance.timeOrigin");
        let before = loaded_at();
        action();
        eventually("the next page", || {
            Some(loaded_at()).filter(|now| now.is_number() && *now != before)
        });
    }

    /// Presses the link or button with this text.
    pub fn press(&self, label: &str) {
        let path = format!(
            "//*[self::a or self::button][not(@aria-hidden)][normalize-space()='{label}' or normalize-space(text())='{label}']"
        );
        self.loading(|| self.runtime.block_on(self.find(Locator::XPath(&path)).click()).unwrap());
    }

    /// The left, top, right and bottom of the first match, on the screen.
    pub fn bounds(&self, selector: &str) -> [f64; 4] {
        let script = format!(
            "const it = document.querySelector('{selector}').getBoundingClientRect(); return [it.left, it.top, it.right, it.bottom]"
        );
        serde_json::from_value(self.evaluate(&script)).unwrap()
    }

    /// `pseudo` is empty, or such as `::after`.
    pub fn style(&self, selector: &str, pseudo: &str, property: &str) -> String {
        let script = format!(
            "return getComputedStyle(document.querySelector('{selector}'), '{pseudo}').{property}"
        );
        self.evaluate(&script).as_str().unwrap().to_owned()
    }

    /// Taps a move's one or two points.
    pub fn tap_move(&self, made: &str) {
        let (from, to) = made.split_at(made.len() - 2);
        if !from.is_empty() {
            self.touch(&format!(".board [value={from}]"));
        }
        // The point of the last tap is guarded for a moment.
        let point = self.find(Locator::Css(&format!(".board [value={to}]")));
        self.loading(|| eventually("an open point", || self.runtime.block_on(point.click()).ok()));
    }

    /// The page as a PDF.
    pub fn print(&self, size: PrintSize, orientation: PrintOrientation) -> Vec<u8> {
        let paper = PrintConfiguration::builder().size(size).orientation(orientation);
        self.runtime.block_on(self.client.print(paper.build().unwrap())).unwrap()
    }

    pub fn keys(&self, keys: &str) {
        let strokes =
            keys.chars().flat_map(|value| [KeyAction::Down { value }, KeyAction::Up { value }]);
        let actions = strokes.fold(KeyActions::new("keyboard".to_owned()), InputSource::then);
        self.runtime.block_on(self.client.perform_actions(actions)).unwrap();
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.runtime.block_on(self.client.clone().close());
        let _ = self.driver.kill();
        let _ = self.driver.wait();
    }
}

pub fn chromium_flags() -> Vec<&'static str> {
    let mut flags = vec![
        "--headless",
        "--disable-gpu",
        "--disable-background-networking",
        "--disable-component-update",
        "--lang=en",
    ];
    // Chromium refuses to run as root with its sandbox.
    let is_root = Command::new("id").arg("-u").output().unwrap().stdout == b"0\n";
    flags.extend(is_root.then_some("--no-sandbox"));
    flags
}

fn chromium_capabilities(options: Options) -> Value {
    let mut flags = chromium_flags();
    flags.extend(options.dark.then_some("--blink-settings=preferredColorScheme=0"));
    json!({"goog:chromeOptions": {
        "args": flags,
        "mobileEmulation": {"deviceMetrics": {"width": options.width, "height": options.height, "pixelRatio": 1, "touch": options.touch}},
        "prefs": {"profile.managed_default_content_settings.javascript": if options.javascript { 1 } else { 2 }},
    }})
}
