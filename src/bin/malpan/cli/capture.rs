//! Collects what a program prints.

use std::io::{self, Read};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::text::decode;

const MOST_OUTPUT: usize = 1 << 20;

/// One of the program's outputs, drained as it comes so that the program never blocks on it.
pub struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<io::Result<()>>,
}

impl Capture {
    pub fn start(pipe: Option<impl Read + Send + 'static>) -> Self {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let kept = Arc::clone(&bytes);
        let reader = thread::spawn(move || {
            let (Some(mut pipe), mut chunk) = (pipe, [0; 8192]) else { return Ok(()) };
            while let length @ 1.. = pipe.read(&mut chunk)? {
                if let Some(mut kept) = kept.lock().ok().filter(|kept| kept.len() <= MOST_OUTPUT) {
                    kept.extend(&chunk[..length]);
                }
            }
            Ok(())
        });
        Self { bytes, reader }
    }

    pub fn is_flooded(&self) -> bool {
        self.bytes.lock().is_ok_and(|bytes| bytes.len() > MOST_OUTPUT)
    }

    /// Waits only briefly for the pipe to close, in case a process that got away still holds it.
    pub fn finish(self) -> String {
        let started = Instant::now();
        while !self.reader.is_finished() && started.elapsed() < Duration::from_secs(1) {
            thread::sleep(Duration::from_micros(100));
        }
        self.bytes.lock().map(|bytes| decode(&bytes)).unwrap_or_default()
    }
}
