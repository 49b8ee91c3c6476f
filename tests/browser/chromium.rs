//! Chromium under its driver, found on `PATH`.

use std::io::{BufRead, BufReader};
use std::process::{Child, ChildStdout, Command, Stdio};

use fantoccini::actions::{InputSource, KeyAction, KeyActions};
use fantoccini::elements::Element;
use fantoccini::{Client, ClientBuilder, Locator};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use crate::support::eventually;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub width: u32,
    pub javascript: bool,
    pub dark: bool,
}

pub const PHONE: Options = Options { width: 360, javascript: false, dark: false };

pub struct Browser {
    client: Client,
    runtime: Runtime,
    driver: Child,
    /// Kept open, or the driver's next line would kill it.
    _output: BufReader<ChildStdout>,
}

impl Browser {
    pub fn start(options: Options) -> Self {
        let driver = Command::new("chromedriver").arg("--port=0").stdout(Stdio::piped()).spawn();
        let mut driver = driver.expect("chromedriver is on PATH");
        let mut output = BufReader::new(driver.stdout.take().unwrap());
        let started =
            (&mut output).lines().map(Result::unwrap).find(|line| line.contains("successfully"));
        let port = started.unwrap().matches(char::is_numeric).collect::<String>();

        let runtime = Runtime::new().unwrap();
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(capabilities(options).as_object().unwrap().clone());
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
        let path = format!("//*[self::a or self::button][normalize-space()='{label}']");
        self.loading(|| self.runtime.block_on(self.find(Locator::XPath(&path)).click()).unwrap());
    }

    /// Taps a move's one or two points.
    pub fn tap_move(&self, made: &str) {
        let (from, to) = made.split_at(made.len() - 2);
        if !from.is_empty() {
            self.touch(&format!(".board [value={from}]"));
        }
        self.loading(|| self.touch(&format!(".board [value={to}]")));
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

fn capabilities(options: Options) -> Value {
    let mut flags = vec![
        "--headless",
        "--disable-gpu",
        "--disable-background-networking",
        "--disable-component-update",
        "--lang=en",
    ];
    flags.extend(options.dark.then_some("--blink-settings=preferredColorScheme=0"));
    // Chromium refuses to run as root with its sandbox.
    let is_root = Command::new("id").arg("-u").output().unwrap().stdout == b"0\n";
    flags.extend(is_root.then_some("--no-sandbox"));
    json!({"goog:chromeOptions": {
        "args": flags,
        "mobileEmulation": {"deviceMetrics": {"width": options.width, "height": 640, "pixelRatio": 1, "touch": false}},
        "prefs": {"profile.managed_default_content_settings.javascript": if options.javascript { 1 } else { 2 }},
    }})
}
