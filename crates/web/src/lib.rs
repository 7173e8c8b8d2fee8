//! The app and the engine for the browser, speaking JSON. One worker holds a [`WebApp`], and another
//! does its thinking, so that commands are served meanwhile.

mod host;

use serde::{Serialize, de::DeserializeOwned};
use tawla_app::{App, Error, Handled, Job, Reply};
use tawla_rules::Variant;
use wasm_bindgen::prelude::*;

use crate::host::{Browser, Database};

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

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    serde_json::from_str(text).map_err(|error| Error::BadRequest { detail: error.to_string() })
}
