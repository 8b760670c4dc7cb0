//! Python and JavaScript. Their compile errors come with the first run.

use super::workshop::{Halt, Workshop};
use super::{Build, Remarks};

pub fn python(workshop: Workshop, source: &str) -> Result<Build, Halt> {
    // What is on the PATH may be a version manager's script, which takes longer to start than Python does.
    let ask = ["-X", "utf8", "-c", "import sys; print(sys.executable)"];
    let python = workshop.run(&["python3", "python"], &ask).map_err(|halt| halt.blame("python3"))?;
    let script = workshop.write("main.py", &without_coding(source))?;
    Ok(workshop.finish(&[&python.trim(), &"-X", &"utf8", &script], Remarks::default()))
}

/// The copy is UTF-8, whatever a comment on the first two lines declares.
fn without_coding(source: &str) -> String {
    let declares = |line: &str| line.trim_start().starts_with('#') && line.contains("coding");
    let lines = source.splitn(3, '\n').enumerate().map(|(at, line)| if at < 2 && declares(line) { "#" } else { line });
    lines.collect::<Vec<_>>().join("\n")
}

pub fn javascript(workshop: Workshop, source: &str) -> Result<Build, Halt> {
    workshop.run(&["node"], &["--version"]).map_err(|halt| halt.blame("node"))?;
    // Node takes the nearest package.json's word for whether a file is a module. This one leaves it to the text.
    workshop.write("package.json", "{}")?;
    let script = workshop.write("main.js", source)?;
    Ok(workshop.finish(&[&"node", &script], Remarks::default()))
}
