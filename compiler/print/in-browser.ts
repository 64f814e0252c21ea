// Stands for Rolldown when the compiler is bundled for a browser, where a native binary cannot run.
throw new Error('In a browser, `compile` can only emit "ts".');
