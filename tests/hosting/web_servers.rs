//! Whole games through Debian's nginx, lighttpd and Apache, set up by the files in `docs/deploy`.
//! Only the ports and the folder in those files are changed.

use std::collections::BTreeSet;
use std::fs::{self, Permissions};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::thread;

use tempfile::TempDir;

use crate::START;
use crate::solution_file::{plays_perfectly, solved_file};
use crate::support::{
    BINARY, Played, Server, eventually, get, play_to_the_end, play_watched, post,
};

const MANUAL: &str = include_str!("../../docs/hosting.md");

/// A web server's folder and port, and its process once it has started.
struct WebServer {
    folder: TempDir,
    address: SocketAddr,
    process: Option<Child>,
}

impl WebServer {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        // Started by root, a web server goes on as another user.
        fs::set_permissions(&folder, Permissions::from_mode(0o755)).unwrap();
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        Self { folder, address, process: None }
    }

    fn folder(&self) -> String {
        self.folder.path().display().to_string()
    }

    /// `flags` end with the one that takes the configuration file.
    fn start(&mut self, program: &str, flags: &[&str], configuration: &str) {
        let file = self.folder.path().join("server.conf");
        fs::write(&file, configuration).unwrap();
        // Apache signals its whole process group when it stops.
        let mut command = Command::new(Path::new("/usr/sbin").join(program));
        let spawned = command.args(flags).arg(file).process_group(0).spawn();
        let process = self.process.insert(spawned.unwrap_or_else(|it| panic!("{program}: {it}")));
        eventually(program, || {
            assert_eq!(process.try_wait().unwrap(), None, "{program} did not start");
            TcpStream::connect(self.address).ok()
        });
    }

    /// Copies the binary in, and points a documented set-up at it.
    fn with_cgi_bin(&self, set_up: &str) -> String {
        let cgi_bin = self.folder() + "/cgi-bin/";
        fs::create_dir(&cgi_bin).unwrap();
        fs::copy(BINARY, cgi_bin.clone() + "baghchal").unwrap();
        changed(set_up, &[("/usr/lib/cgi-bin/", &cgi_bin)])
    }
}

impl Drop for WebServer {
    fn drop(&mut self) {
        if let Some(process) = &mut self.process {
            let _ = Command::new("sh").args(["-c", &format!("kill {}", process.id())]).status();
            let _ = process.wait();
        }
    }
}

fn changed(set_up: &str, changes: &[(&str, &str)]) -> String {
    changes.iter().fold(set_up.to_owned(), |text, (from, to)| {
        assert!(text.contains(from), "the set-up no longer has {from}");
        text.replace(from, to)
    })
}

/// The game is the one that a lone listener plays, nothing on its pages leads outside `root`, and
/// the assets load.
fn check_game(root: &str, played: &Played) {
    assert_eq!(played.boards(), play_to_the_end(&Server::start().root).boards());
    let mut assets = BTreeSet::new();
    let home = get(root);
    assert_eq!(home.status, 200);
    for page in played.pages.iter().chain([&home]) {
        for name in ["href", "src", "action"] {
            let links = page.attributes(&format!("[{name}]"), name);
            for link in links.iter().filter(|link| !link.starts_with('#')) {
                assert!(page.resolve(link).starts_with(root), "{link} leads outside {root}");
            }
        }
        assets.extend(page.attributes("link[href]", "href").iter().map(|it| page.resolve(it)));
    }
    assert!(!assets.is_empty());
    for asset in assets {
        assert_eq!(get(&asset).status, 200, "{asset}");
    }
}

fn check_cgi_bin(server: &WebServer) {
    let root = format!("http://{}/cgi-bin/baghchal", server.address);
    check_game(&root, &play_to_the_end(&root));
    for query in ["solve", "--help"] {
        assert!(get(&format!("{root}?{query}")).field("boardarray").is_some());
    }
    let mut form: Vec<(&str, &str)> = serde_urlencoded::from_str(START).unwrap();
    form.push(("move", "c1"));
    let [by_cgi, by_listener] =
        [post(&format!("{root}/play"), &form), Server::start().post("/play", &form)];
    assert_eq!(by_cgi.game_form().1, by_listener.game_form().1);
    assert!(by_cgi.header("content-security-policy").is_some());
    assert_eq!(post(&format!("{root}/play"), &[("pad", &"a".repeat(70_000))]).status, 413);
    assert_eq!(get(&format!("{root}/nowhere")).status, 404);
    check_long_and_odd_urls(&root);

    assert!(!plays_perfectly(&root));
    let beside = server.folder.path().join("cgi-bin/solution.bin");
    fs::copy(solved_file(), &beside).unwrap();
    assert!(plays_perfectly(&root));
}

/// Each web server refuses some of these as it comes.
fn check_long_and_odd_urls(root: &str) {
    assert_eq!(get(&format!("{root}/play?{START}&pad={}", "a".repeat(16_000))).status, 200);
    assert_eq!(get(&format!("{root}/import?text=c1+a1b1%0D%0Ac3")).follow().status, 200);
}

/// With the file away from the script, where the manual's `setting` names it.
fn check_named_solution(mut server: WebServer, start: fn(&mut WebServer, &str), setting: &str) {
    assert!(MANUAL.contains(setting), "{setting}");
    let file = server.folder() + "/solution.bin";
    fs::copy(solved_file(), &file).unwrap();
    start(&mut server, &changed(setting, &[("/var/lib/baghchal/solution.bin", &file)]));
    assert!(plays_perfectly(&format!("http://{}/cgi-bin/baghchal", server.address)));
}

fn start_lighttpd(server: &mut WebServer, more: &str) {
    let (folder, port) = (server.folder(), server.address.port());
    let set_up = server.with_cgi_bin(include_str!("../../docs/deploy/lighttpd.conf"));
    let configuration = format!(
        "server.document-root = \"{folder}\"\nserver.upload-dirs = (\"{folder}\")\n\
         server.bind = \"127.0.0.1\"\nserver.port = {port}\n{set_up}{more}"
    );
    server.start("lighttpd", &["-D", "-f"], &configuration);
}

fn start_apache(server: &mut WebServer, more: &str) {
    let (folder, address) = (server.folder(), server.address);
    let set_up = server.with_cgi_bin(include_str!("../../docs/deploy/apache.conf"));
    let modules = ["mpm_prefork", "authz_core", "alias", "cgi", "env"]
        .map(|name| format!("LoadModule {name}_module /usr/lib/apache2/modules/mod_{name}.so\n"))
        .concat();
    let configuration = format!(
        "{modules}ServerRoot {folder}\nServerName localhost\nListen {address}\nPidFile pid\n\
         DefaultRuntimeDir .\nErrorLog \"|/bin/cat\"\nUser www-data\nGroup www-data\n\
         {set_up}{more}"
    );
    server.start("apache2", &["-DFOREGROUND", "-f"], &configuration);
}

/// Beside another site, which is the default one, as in Debian.
fn start_nginx(server: &mut WebServer, set_up: &str) {
    let (folder, address) = (server.folder(), server.address);
    let ours = format!("listen {address}; server_name {}", address.ip());
    let set_up = changed(set_up, &[("listen 80", &ours)]);
    let scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|name| format!("{name}_temp_path {folder}/{name};\n"))
        .concat();
    let configuration = format!(
        "daemon off;\npid {folder}/pid;\nevents {{}}\nhttp {{\naccess_log off;\n{scratch}\
         server {{ listen {address} default_server; return 404; }}\n{set_up}}}"
    );
    server.start("nginx", &["-e", "stderr", "-c"], &configuration);
}

#[test]
#[ignore = "needs Debian's nginx and fcgiwrap, and a solution file"]
fn a_game_is_played_from_nginxs_cgi_bin() {
    let (mut server, mut wrapper) = (WebServer::new(), WebServer::new());
    let mut fcgiwrap = Command::new("/usr/sbin/fcgiwrap");
    fcgiwrap.args(["-s", &format!("tcp:{}", wrapper.address)]).env_clear();
    wrapper.process = Some(fcgiwrap.spawn().unwrap());
    eventually("fcgiwrap", || TcpStream::connect(wrapper.address).ok());
    server.with_cgi_bin("/usr/lib/cgi-bin/");
    let (folder, socket) = (server.folder(), wrapper.address.to_string());
    let changes = [("/usr/lib", &*folder), ("unix:/run/fcgiwrap.socket", &socket)];
    start_nginx(&mut server, &changed(include_str!("../../docs/deploy/nginx-cgi.conf"), &changes));
    check_cgi_bin(&server);
}

#[test]
#[ignore = "needs Debian's lighttpd and a solution file"]
fn a_game_is_played_from_lighttpds_cgi_bin() {
    let mut server = WebServer::new();
    start_lighttpd(&mut server, "");
    check_cgi_bin(&server);
    let setting = "server.modules += (\"mod_setenv\")\n\
        setenv.add-environment += (\"BAGHCHAL_SOLUTION\" => \"/var/lib/baghchal/solution.bin\")\n";
    check_named_solution(WebServer::new(), start_lighttpd, setting);
}

#[test]
#[ignore = "needs Debian's apache2 and a solution file"]
fn a_game_is_played_from_apaches_cgi_bin() {
    let mut server = WebServer::new();
    start_apache(&mut server, "");
    check_cgi_bin(&server);
    let setting = "SetEnv BAGHCHAL_SOLUTION /var/lib/baghchal/solution.bin\n";
    check_named_solution(WebServer::new(), start_apache, setting);
}

#[test]
#[ignore = "needs Debian's nginx"]
fn a_game_behind_nginx_outlives_one_of_its_two_replicas() {
    let [mut doomed, survivor] =
        [(); 2].map(|()| Server::with(&["--base-path", "/games/baghchal"]));
    let mut proxy = WebServer::new();
    let address = proxy.address;
    let ports =
        [("127.0.0.1:8081", doomed.address.as_str()), ("127.0.0.1:8082", &survivor.address)];
    let set_up = changed(include_str!("../../docs/deploy/nginx.conf"), &ports);
    start_nginx(&mut proxy, &set_up);

    let root = format!("http://{address}/games/baghchal");
    let played = play_watched(&root, |moves_made| {
        if moves_made == 3 {
            eventually("its share of the game", || doomed.log().contains("/play").then_some(()));
            doomed.signal("KILL");
            doomed.wait();
        }
    });
    assert!(played.pages.len() > 5);
    check_game(&root, &played);
    check_long_and_odd_urls(&root);

    let burst = thread::scope(|scope| {
        let clients = [(); 100].map(|()| scope.spawn(|| get(&format!("{root}/healthz")).status));
        BTreeSet::from(clients.map(|client| client.join().unwrap()))
    });
    assert_eq!(burst, [200, 429].into());
}

#[test]
fn the_manual_links_to_every_example() {
    for example in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/deploy")).unwrap()
    {
        let link = format!("(deploy/{})", example.unwrap().file_name().display());
        assert!(MANUAL.contains(&link), "{link}");
    }
}
