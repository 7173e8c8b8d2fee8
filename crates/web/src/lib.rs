//! The app and the engine for the browser, speaking JSON. One worker holds a [`WebApp`], and another
//! does its thinking, so that commands are served meanwhile.

mod host;

use js_sys::Date;
use serde::{Serialize, de::DeserializeOwned};
use tawla_app::{App, Error, Handled, Job, Reply};
use tawla_engine::Engine;
use tawla_rules::Variant;
use wasm_bindgen::prelude::*;

use crate::host::{Browser, Database};

/// After this long, the engine answers with the deepest search that it has finished.
const THINKING_MS: f64 = 700.0;

/// The app, over the browser's storage. Each call must end before the next begins.
#[wasm_bindgen]
pub struct WebApp {
    app: App<Browser>,
    /// The last job handed out.
    job: Option<Box<Job>>,
}

/// What became of a request.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Outcome {
    Reply {
        reply: Box<Reply>,
    },
    Error {
        error: Error,
    },
    /// The job stays text, since JavaScript would round its numbers.
    Think {
        job: String,
        variant: Variant,
    },
}

#[wasm_bindgen]
impl WebApp {
    /// Loads what `database` holds.
    pub async fn open(database: Database) -> WebApp {
        WebApp { app: App::open(Browser(database)).await, job: None }
    }

    /// Carries out a request, and returns the outcome.
    pub async fn handle(&mut self, request: String) -> Result<String, JsError> {
        let outcome = match async { self.app.handle(parse(&request)?).await }.await {
            Ok(Handled::Done(reply)) => Outcome::Reply { reply },
            Ok(Handled::Think(job)) => {
                let job = self.job.insert(job);
                Outcome::Think { job: serde_json::to_string(job)?, variant: job.variant() }
            }
            Err(error) => Outcome::Error { error },
        };
        Ok(serde_json::to_string(&outcome)?)
    }

    /// Takes a job's answer, and returns the outcome of the request that it belongs to.
    pub async fn finish(&mut self, answer: String) -> Result<String, JsError> {
        let outcome = match async { self.app.finish(parse(&answer)?).await }.await {
            Ok(reply) => Outcome::Reply { reply: Box::new(reply) },
            Err(error) => Outcome::Error { error },
        };
        Ok(serde_json::to_string(&outcome)?)
    }

    /// Whether the last job handed out is still wanted.
    #[wasm_bindgen(js_name = wantsThinking)]
    pub fn wants_thinking(&self) -> bool {
        self.job.as_ref().is_some_and(|job| !job.is_cancelled())
    }
}

/// One game's engine.
#[wasm_bindgen]
pub struct WebEngine(Engine);

#[wasm_bindgen]
impl WebEngine {
    /// Unpacks a weights file.
    #[wasm_bindgen(constructor)]
    pub fn new(weights: &[u8]) -> Result<WebEngine, JsError> {
        Ok(WebEngine(Engine::from_weights(weights)?))
    }

    /// Runs a job, and returns its answer.
    pub fn think(&self, job: &str) -> Result<String, JsError> {
        let deadline = Date::now() + THINKING_MS;
        let answer = parse::<Job>(job)?.run(&self.0, 1, &|| Date::now() > deadline);
        Ok(serde_json::to_string(&answer)?)
    }
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    serde_json::from_str(text).map_err(|error| Error::BadRequest { detail: error.to_string() })
}
