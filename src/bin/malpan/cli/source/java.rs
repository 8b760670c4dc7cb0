//! Java. `Pack.java` says why `javac` is not simply run on the file.

use anyhow::anyhow;

use super::workshop::{Halt, Workshop};
use super::{Build, Remarks};

/// How `Pack.java` begins what it finds wrong with the source. Anything else that it says is no fault of that.
const REFUSAL: &str = "refused:";

pub fn java(workshop: Workshop, source: &str) -> Result<Build, Halt> {
    workshop.write("Pack.java", include_str!("Pack.java"))?;
    workshop.write("source.txt", source)?;
    // Without the first flag, a JVM that is killed leaves a file behind. The second halves the time of a short job.
    let compile = ["-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "Pack.java"];
    workshop.run(&["javac"], &compile).map_err(|halt| halt.blame("javac"))?;
    let pack = ["-XX:-UsePerfData", "-XX:TieredStopAtLevel=1", "-cp", ".", "Pack", "source.txt", "main.jar"];
    let printed = workshop.run(&["java"], &pack).map_err(|halt| match halt {
        Halt::Refused(message) => match message.split_once(REFUSAL) {
            Some((_, errors)) => Halt::Refused(errors.to_owned()),
            None => Halt::Unable(anyhow!("{}", message.trim())),
        },
        halt => halt,
    })?;
    let jar = workshop.path("main.jar");
    Ok(workshop.finish(
        &[
            &"java",
            &"-Xmx1g",
            &"-Xss64m",
            &"-XX:+UseSerialGC",
            &"-XX:-UsePerfData",
            &"-Dfile.encoding=UTF-8",
            &"-DONLINE_JUDGE=1",
            &"-DBOJ=1",
            &"-jar",
            &jar,
        ],
        Remarks { warning: printed.lines().last().and_then(warning), ..Remarks::default() },
    ))
}

fn warning(main_class: &str) -> Option<String> {
    (main_class != "Main").then(|| format!("the judge runs only Main, in no package, and not {main_class}"))
}
