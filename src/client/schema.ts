// Generated from openapi.json by `npm run generate`. Do not edit.

export interface paths {
    "/v1/workflows": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the workflows
         * @description The team's workflows by name, each with its latest run.
         *
         *     Needs the scope `read` or `edit` or `admin`.
         */
        get: operations["listWorkflows"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a workflow
         * @description Its config, its current key and its baseline.
         *
         *     Needs the scope `read` or `edit` or `admin`.
         */
        get: operations["getWorkflow"];
        /**
         * Make a workflow, or change its config
         * @description Earlier runs keep the config that graded them. Ask for `config=current` to regrade one.
         *
         *     Needs the scope `edit` or `admin`.
         */
        put: operations["putWorkflow"];
        post?: never;
        /**
         * Delete a workflow
         * @description Its keys, runs, rulings and share links go with it. This cannot be undone.
         *
         *     Needs the scope `admin`.
         */
        delete: operations["deleteWorkflow"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/activity": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See who did what
         * @description Everything that could change a figure, newest first: configs, keys, each ruling, the baseline, and runs that were posted, moved to another version, discarded, restored or deleted.
         *
         *     Needs the scope `read` or `edit` or `admin`.
         */
        get: operations["listActivity"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the key's versions
         * @description Newest first, each with its parent, its reason and what it changed. Where the changes are large, a page has fewer than `limit`: follow `next_cursor` until it is null.
         *
         *     Needs the scope `read` or `edit` or `admin`.
         */
        get: operations["listKeys"];
        put?: never;
        /**
         * Freeze an answer key
         * @description The sheet becomes the current key. Records can be added freely. A ruling stands unless the sheet itself changed that answer.
         *
         *     Needs the scope `edit` or `admin`.
         */
        post: operations["freezeKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/keys/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a version of the key
         * @description If this key was made current more than once, the latest time.
         *
         *     Needs the scope `read` or `edit` or `admin`.
         */
        get: operations["getKey"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/keys/{key}/changes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List what a version changed
         * @description In id order, each part that differs from the version before, with its old and its new value.
         *
         *     Needs the scope `read` or `edit` or `admin`.
         */
        get: operations["listKeyChanges"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/keys/{key}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a version current again
         * @description It comes back as a new version, with the rulings that it had. Records that were erased stay out.
         *
         *     Needs the scope `edit` or `admin`.
         */
        post: operations["restoreKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/keys/{key}/records": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a key's records
         * @description In id order, each with its answers, its input and its own fingerprint. Where inputs are large, a page has fewer than `limit`. As CSV, the whole key, which has the same fingerprint when it is posted again.
         *
         *     Needs the scope `read` or `edit` or `admin`.
         */
        get: operations["listKeyRecords"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/keys/{key}/records/{record}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get one of a key's records
         * @description Its answers, and the whole of its input.
         *
         *     Needs the scope `read` or `edit` or `admin`.
         */
        get: operations["getKeyRecord"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/keys/current/records/{record}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Erase a record
         * @description For a privacy request. The record leaves the current key, and its input leaves every version and the live record of the same id, for good. Its digest, answers and groups stay in the earlier versions, so their fingerprints and figures do.
         *
         *     Needs the scope `admin`.
         */
        delete: operations["eraseKeyRecord"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/inputs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Fetch the workflow's to-do list
         * @description The current key's ids and inputs, with no answers. All of them, unless `limit` is given.
         *
         *     Needs the scope `ingest` or `read` or `edit` or `admin`.
         */
        get: operations["listInputs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/runs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the runs
         * @description The history, newest first, each with its headline on its own key and config. Just after an upgrade, a page can have fewer than `limit`: follow `next_cursor` until it is null.
         *
         *     Needs the scope `read` or `edit` or `admin`.
         */
        get: operations["listRuns"];
        put?: never;
        /**
         * Post a whole run
         * @description Grades it on the current key and config. A token that may not read gets a receipt, with no figures.
         *
         *     Needs the scope `ingest` or `edit` or `admin`.
         */
        post: operations["postRun"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/runs/{run}/records": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a run's records
         * @description The judgment of each record that meets every filter given. As CSV, all that match, with no paging.
         *
         *     Needs the scope `read` or `edit` or `admin`.
         */
        get: operations["listJudgments"];
        put?: never;
        /**
         * Post one record of a run, or many
         * @description The first opens the run, and it grades itself when the key's last record arrives. A repeated record changes nothing; the same id with a change in any field that the config reads is a 409.
         *
         *     Needs the scope `ingest` or `edit` or `admin`.
         */
        post: operations["postRecords"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/runs/{run}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a run
         * @description Its headline or, while it is collecting, what is missing and what was refused.
         *
         *     Needs the scope `read` or `edit` or `admin`.
         */
        get: operations["getRun"];
        put?: never;
        post?: never;
        /**
         * Delete a run
         * @description Its content and share links go with it. Only an admin may delete one that has been graded.
         *
         *     Needs the scope `edit` or `admin`.
         */
        delete: operations["deleteRun"];
        options?: never;
        head?: never;
        /**
         * Relabel, discard or restore a run
         * @description A discarded run stays in the history with its reason, and no longer counts toward its version.
         *
         *     Needs the scope `edit` or `admin`.
         */
        patch: operations["changeRun"];
        trace?: never;
    };
    "/v1/workflows/{workflow}/baseline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Mark the released run or version
         * @description Comparisons are made against it unless they name another.
         *
         *     Needs the scope `edit` or `admin`.
         */
        put: operations["setBaseline"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/runs/{run}/report": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a run's report
         * @description The silent error rate, how far to trust it, each silent error, and why they happened.
         *
         *     Needs the scope `read` or `edit` or `admin`.
         */
        get: operations["getReport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/runs/{run}/report/lists": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the rest of a report's long lists
         * @description A report lists at most 1000 patterns, traps, groups and values, and then warns `list_cut`. This gives the rows that follow.
         *
         *     Needs the scope `read` or `edit` or `admin`.
         */
        get: operations["getLaterRows"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/runs/{run}/records/{record}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Open one record
         * @description Its judgment, with its input, what the run stated, what the key expects, and how other runs did on it.
         *
         *     Needs the scope `read` or `edit` or `admin`.
         */
        get: operations["getRecord"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/runs/{run}/missing": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the records that a collecting run still lacks
         * @description All of them, in id order. A graded run lacks none.
         *
         *     Needs the scope `read` or `edit` or `admin`.
         */
        get: operations["listMissing"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/variance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Measure the noise between runs
         * @description The spread of each rate over a version or a list of runs, the worst run, and the records that flip.
         *
         *     Needs the scope `read` or `edit` or `admin`.
         */
        get: operations["getVariance"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/comparison": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Compare two versions or runs
         * @description One verdict on the change in the silent error rate, with the records fixed and broken and the price in reviews. Each side is a version, with all of its usable runs, or one run.
         *
         *     Needs the scope `read` or `edit` or `admin`.
         */
        get: operations["getComparison"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/key-gaps": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find the key's own mistakes
         * @description Answers that runs give against the current key, for every type of output: those in the most runs first, then the most confident. Rejected ones are left out.
         *
         *     Needs the scope `read` or `edit` or `admin`.
         */
        get: operations["listKeyGaps"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/rulings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the rulings
         * @description Newest first, each with its author.
         *
         *     Needs the scope `read` or `edit` or `admin`.
         */
        get: operations["listRulings"];
        put?: never;
        /**
         * Correct answers, or rule on key gaps
         * @description `set` replaces an answer and `set_route` the route. `add` and `remove` change one value of a set. `reject` and `pending` decide on a value that runs state. A batch that changes the key freezes a new version; earlier reports stay as they were.
         *
         *     Needs the scope `edit` or `admin`.
         */
        post: operations["postRulings"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/runs/{run}/what-if": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Score other routing policies
         * @description Reroutes the recorded run under each policy, or each step of a sweep, and judges it again. Nothing is stored.
         *
         *     Needs the scope `read` or `edit` or `admin`.
         */
        post: operations["postWhatIf"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/runs/{run}/suggestions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Have hold rules found for you
         * @description The short policies that remove the most silent errors for the fewest needless reviews, each cross-validated.
         *
         *     Needs the scope `read` or `edit` or `admin`.
         */
        get: operations["getSuggestions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/runs/{run}/threshold": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find a safe threshold
         * @description Tries thresholds at the run's own confidences, pays for the search, and gives the one that lets the most records out while the silent error rate is certified under the target.
         *
         *     Needs the scope `read` or `edit` or `admin`.
         */
        get: operations["getThreshold"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/runs/{run}/shares": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a run's share links
         * @description Oldest first. Their addresses are not kept, so they cannot be shown again.
         *
         *     Needs the scope `read` or `edit` or `admin`.
         */
        get: operations["listShares"];
        put?: never;
        /**
         * Share a report
         * @description Makes a link to a read-only page of this one report, on this key and config. It needs no token and shows no inputs. It says if the report is a regrade, or the run has been discarded.
         *
         *     Needs the scope `edit` or `admin`.
         */
        post: operations["shareReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/runs/{run}/shares/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Revoke a share link
         * @description In force at once.
         *
         *     Needs the scope `edit` or `admin`.
         */
        delete: operations["revokeShare"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/live": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See whether live records are arriving
         * @description With the latest round, and the latest posts that were refused.
         *
         *     Needs the scope `read` or `edit` or `admin`.
         */
        get: operations["getLive"];
        put?: never;
        /**
         * Post live records
         * @description One record or many, in any format, with no key. A repeat changes nothing, and the same id with other content is a 409. A route that the config does not know is stored, and flagged.
         *
         *     Needs the scope `ingest` or `edit` or `admin`.
         */
        post: operations["postLive"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/live/records/{record}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Open a live record
         * @description Any record by its id, drawn or not, as when someone complains of one.
         *
         *     Needs the scope `read` or `edit` or `admin`.
         */
        get: operations["getLiveRecord"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/live/records/{record}/input": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Erase a live record's input
         * @description For a privacy request. Its other fields go too. Its outputs, its checks and every live figure stay. If its check was added to the key, it is erased from the key too.
         *
         *     Needs the scope `admin`.
         */
        delete: operations["eraseLiveInput"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/live/rounds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the rounds
         * @description Newest first.
         *
         *     Needs the scope `check` or `read` or `edit` or `admin`.
         */
        get: operations["listRounds"];
        put?: never;
        /**
         * Draw records to check
         * @description Draws at random from the records that went out and that no round covers yet, and closes the round before. With none, it is a 422.
         *
         *     Needs the scope `edit` or `admin`.
         */
        post: operations["drawRound"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/live/rounds/{number}/records": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a round's records
         * @description In the order to check them, with no flag or confidence. As CSV it is the whole round, with columns to fill in and post back.
         *
         *     Needs the scope `check` or `read` or `edit` or `admin`.
         */
        get: operations["listDrawnRecords"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/live/checks/next": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take the next record to check
         * @description Nobody else is handed it for 30 minutes. Asking again gives the same record, until it is checked.
         *
         *     Needs the scope `check` or `edit` or `admin`.
         */
        post: operations["takeNextCheck"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/live/checks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the checks
         * @description Newest first, each with its author.
         *
         *     Needs the scope `read` or `edit` or `admin`.
         */
        get: operations["listChecks"];
        put?: never;
        /**
         * Record checks
         * @description As JSON, or as a round's sheet with its verdicts filled in (CSV or XLSX). A record's latest check stands. An editor can also check a record that was not drawn, which is kept and never counted in the rate.
         *
         *     Needs the scope `check` or `edit` or `admin`.
         */
        post: operations["postChecks"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/keys/from-checks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add checked records to the key
         * @description Adds each checked record that has a whole answer, which is `fine` or a correction. With no key yet, it freezes the first. The warnings name what was left out.
         *
         *     Needs the scope `edit` or `admin`.
         */
        post: operations["addChecksToKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/live/statement": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the live silent error rate
         * @description What went out unseen in a period, what the checks found in it, and what they do not cover.
         *
         *     Needs the scope `read` or `edit` or `admin`.
         */
        get: operations["getStatement"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/live/alerts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the open alerts
         * @description Oldest first, as of this moment. Activity has the ones that have closed.
         *
         *     Needs the scope `read` or `edit` or `admin`.
         */
        get: operations["listAlerts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/live/statement/shares": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the shared statements
         * @description Oldest first. Their addresses are not kept, so they cannot be shown again.
         *
         *     Needs the scope `read` or `edit` or `admin`.
         */
        get: operations["listStatementShares"];
        put?: never;
        /**
         * Share a statement
         * @description Makes a link to a read-only page of the statement as it is now. It needs no token, and shows no record.
         *
         *     Needs the scope `edit` or `admin`.
         */
        post: operations["shareStatement"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/live/statement/shares/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Revoke a shared statement
         * @description In force at once.
         *
         *     Needs the scope `edit` or `admin`.
         */
        delete: operations["revokeStatementShare"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/webhooks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the webhooks
         * @description Oldest first, each with only the host of its URL.
         *
         *     Needs the scope `hooks` or `admin`.
         */
        get: operations["listWebhooks"];
        put?: never;
        /**
         * Add a webhook
         * @description Each event is posted to the URL at once, and again for 24 hours until it gets a 2xx. It can arrive twice, with the same `webhook-id` header. Events hold figures, and never an input.
         *
         *     Needs the scope `hooks` or `admin`.
         */
        post: operations["createWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/webhooks/{id}/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a test
         * @description Sends an event of the type `webhook.test`, once, and waits for the reply.
         *
         *     Needs the scope `hooks` or `admin`.
         */
        post: operations["testWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/webhooks/{id}/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a webhook's recent deliveries
         * @description Those of the last 7 days, newest first.
         *
         *     Needs the scope `hooks` or `admin`.
         */
        get: operations["listDeliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/webhooks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete a webhook
         * @description Events that have yet to reach it are dropped.
         *
         *     Needs the scope `hooks` or `admin`.
         */
        delete: operations["deleteWebhook"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the tokens
         * @description The team's tokens, oldest first, without their secrets.
         *
         *     Needs the scope `admin`.
         */
        get: operations["listTokens"];
        put?: never;
        /**
         * Make a token
         * @description `ingest` posts runs, `read` reads everything, `edit` also changes configs and keys, `hooks` manages webhooks, and `admin` does everything.
         *
         *     Needs the scope `admin`.
         */
        post: operations["createToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tokens/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Revoke a token
         * @description In force at once.
         *
         *     Needs the scope `admin`.
         */
        delete: operations["revokeToken"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/invitations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Invite a person
         * @description Makes a link that signs one person in, once, within 7 days. They are listed among the tokens, and revoking theirs withdraws the link.
         *
         *     Needs the scope `admin`.
         */
        post: operations["invitePerson"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tokens/{id}/invitation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a person a new link
         * @description The person keeps their id. Any earlier link stops working now, and their old secret when this link is used.
         *
         *     Needs the scope `admin`.
         */
        post: operations["inviteAgain"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Test a token
         * @description The name and scopes of the token that asks.
         *
         *     Needs the scope `ingest` or `check` or `read` or `edit` or `hooks` or `admin`.
         */
        get: operations["getOwnToken"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{workflow}/fields": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a record's fields
         * @description The fields that this workflow's config reads from a run's record or a live one.
         *
         *     Needs the scope `ingest` or `read` or `edit` or `admin`.
         */
        get: operations["listFields"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/teams": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the teams
         * @description Every team on this server, oldest first.
         *
         *     Needs the server's `OPERATOR_TOKEN`.
         */
        get: operations["listTeams"];
        put?: never;
        /**
         * Make a team
         * @description Makes a team and its first token, an admin.
         *
         *     Needs the server's `OPERATOR_TOKEN`.
         */
        post: operations["createTeam"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/teams/{id}/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give a team a new admin token
         * @description For a team that lost its own.
         *
         *     Needs the server's `OPERATOR_TOKEN`.
         */
        post: operations["recoverTeam"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/storage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See what your team stores
         * @description Measures each workflow's keys, runs, records and everything else, as the database holds them.
         *
         *     Needs the scope `read` or `edit` or `admin`.
         */
        get: operations["getStorage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/teams/{id}/storage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See what a team stores
         * @description The same figures that the team sees.
         *
         *     Needs the server's `OPERATOR_TOKEN`.
         */
        get: operations["getTeamStorage"];
        /**
         * Set a team's storage limit
         * @description A team at its limit can read and delete, but add no keys, runs, records or configs.
         *
         *     Needs the server's `OPERATOR_TOKEN`.
         */
        put: operations["limitStorage"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check the service
         * @description Answers 200 when the database answers, is migrated and has room. Otherwise the error names the cause.
         *
         *     Needs no token.
         */
        get: operations["getHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Put a range on any count
         * @description The 95% Wilson range of a count and, given a target, how many records would show a rate under it.
         *
         *     Needs the scope `ingest` or `read` or `edit` or `admin`.
         */
        get: operations["getRate"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        ListedWorkflow: {
            name: string;
            /** @description A SHA-256, in hex. */
            config_fingerprint: string;
            /** @description The current key. */
            key: string | null;
            latest_run: components["schemas"]["Run"] | null;
            /** @description The open alerts about its live traffic. */
            alerts: components["schemas"]["Alert"][];
        };
        Run: {
            name: string;
            version: string | null;
            /** @enum {string} */
            status: "collecting" | "graded" | "discarded";
            /** @description A SHA-256, in hex. */
            fingerprint: string | null;
            /** @description Null for a token that may not read. */
            key: string | null;
            /** @description A SHA-256, in hex. */
            config: string;
            received: number;
            expected: number;
            /** @description The first 100 ids that have not arrived. */
            missing: string[];
            /** @description A collecting run's latest 20 refusals, newest first. Empty for a token that may not read. */
            refused: components["schemas"]["Refused"][];
            /** @description True in the one answer that graded the run. */
            completed: boolean;
            /** @description Null while collecting, and for a token that may not read. */
            headline: {
                /** @description Of the records that went out unseen, those that needed a person. */
                silent_error_rate: {
                    count: number;
                    of: number;
                    rate: number | null;
                    low: number | null;
                    high: number | null;
                };
                /** @description Of all records, those that went out unseen. */
                straight_through: {
                    count: number;
                    of: number;
                    rate: number | null;
                    low: number | null;
                    high: number | null;
                };
                /** @description Of the wanted records, those dropped with nobody told. */
                silent_omissions: {
                    count: number;
                    of: number;
                    rate: number | null;
                    low: number | null;
                    high: number | null;
                } | null;
                /** @description Of the records sent to a person, those that needed one. */
                review_precision: {
                    count: number;
                    of: number;
                    rate: number | null;
                    low: number | null;
                    high: number | null;
                };
                /** @description Of the blocked records, those that the key blocks too. */
                block_precision: {
                    count: number;
                    of: number;
                    rate: number | null;
                    low: number | null;
                    high: number | null;
                } | null;
                needless_reviews: number;
                safeguard_failures: number;
                failed_calls: number;
            } | null;
            /** @description Null while collecting, and for a token that may not read. Also null when the config sets no release check. */
            release: {
                passed: boolean;
                reasons: components["schemas"]["Message"][];
            } | null;
            /** @description One sentence, for a chat message. Null while collecting, and for a token that may not read. */
            summary: string | null;
            warnings: components["schemas"]["Message"][];
            notes: components["schemas"]["Message"][];
            note: string | null;
            /** @description Why it was discarded. */
            discarded: string | null;
            /** Format: date-time */
            created_at: string;
            /** @description The name of the writer's token. */
            created_by: string;
            /**
             * Format: uuid
             * @description That token's id, as names repeat. It is null on what was written before ids were kept.
             */
            created_by_id: string | null;
        };
        Refused: {
            code: string;
            message: string;
            /** Format: date-time */
            at: string | null;
            /** @description The ids that it is about, if there are at most 20. */
            records: string[];
            /** @description All of those records have arrived since. */
            resolved: boolean;
        };
        /** @description A warning, a note or a reason. The code is stable; the wording is not. */
        Message: {
            code: string;
            message: string;
        };
        /** @description Something amiss in live traffic. It closes by itself. */
        Alert: {
            code: string;
            message: string;
            since: string;
        };
        /** @description An error, as RFC 9457 describes. A refused request stores no content. */
        Problem: {
            /** @description A link to the code's row in the catalogue. */
            type: string;
            title: string;
            status: number;
            /** @description The first few records at fault, and the remedy. */
            detail: string;
            code: string;
            request_id: string;
            /** @description The first 100. */
            problems?: {
                code: string;
                message: string;
                record?: string;
                row?: number;
                field?: string;
            }[];
            problem_count?: number;
        };
        Workflow: {
            name: string;
            /** @description A SHA-256, in hex. */
            config_fingerprint: string;
            /** @description The current key. */
            key: string | null;
            config: components["schemas"]["Config"];
            /** @description The config reads the key otherwise than it was frozen, so runs are refused until it is posted again. */
            key_needs_freezing: boolean;
            /** @description The released run, if the baseline is one run. */
            baseline: string | null;
            /** @description The released version, if the baseline is a version. */
            baseline_version: string | null;
        };
        /**
         * @description Where each field is, what each route means, and how records are judged.
         * @example {
         *       "outputs": {
         *         "topics": {
         *           "type": "set"
         *         }
         *       },
         *       "routing": {
         *         "gold_field": "expected_route",
         *         "map": {
         *           "SEND": "auto",
         *           "ASK": "review"
         *         }
         *       }
         *     }
         */
        Config: {
            id_field?: string | string[];
            input_field?: string | string[];
            failed_field?: string | null;
            input?: {
                key?: {
                    id_field?: string | string[];
                    /** @description A field name or a dotted path. */
                    records_at?: string;
                    /** @description A field name or a dotted path. */
                    unwrap?: string;
                    node?: string | string[];
                    sheet?: string;
                    delimiter?: string;
                    list_separator?: string;
                    confidence_separator?: string;
                    any_of_separator?: string;
                    /** @enum {string} */
                    decimal?: "." | ",";
                    text_cells?: boolean;
                    /** @enum {string} */
                    blank_rows?: "answers" | "unlabelled";
                };
                predictions?: {
                    id_field?: string | string[];
                    /** @description A field name or a dotted path. */
                    records_at?: string;
                    /** @description A field name or a dotted path. */
                    unwrap?: string;
                    node?: string | string[];
                    sheet?: string;
                    delimiter?: string;
                    list_separator?: string;
                    confidence_separator?: string;
                    any_of_separator?: string;
                    /** @enum {string} */
                    decimal?: "." | ",";
                    text_cells?: boolean;
                    confidence_scale?: number;
                };
            };
            outputs: {
                [key: string]: {
                    /** @constant */
                    type: "set";
                    /** @description A field name or a dotted path. */
                    field?: string;
                    /** @description A field name or a dotted path. */
                    key_field?: string;
                    value_key?: string;
                    confidence_key?: string;
                    /** @description A field name or a dotted path. */
                    rejected_field?: string;
                } | {
                    /** @constant */
                    type: "label";
                    /** @description A field name or a dotted path. */
                    field?: string;
                    /** @description A field name or a dotted path. */
                    key_field?: string;
                    value_key?: string;
                    confidence_key?: string;
                    /** @description A field name or a dotted path. */
                    confidence_field?: string;
                    labels?: (string | number | boolean)[];
                    decline?: {
                        values?: (string | number | boolean)[];
                        /** @description A field name or a dotted path. */
                        field?: string;
                    };
                } | {
                    /** @constant */
                    type: "ordinal";
                    /** @description A field name or a dotted path. */
                    field?: string;
                    /** @description A field name or a dotted path. */
                    key_field?: string;
                    value_key?: string;
                    confidence_key?: string;
                    /** @description A field name or a dotted path. */
                    confidence_field?: string;
                    labels: (string | number | boolean)[];
                    near_miss_steps?: number;
                } | {
                    /** @constant */
                    type: "number";
                    tolerance?: number;
                    relative_tolerance?: number;
                    either_decimal?: boolean;
                    /** @description A field name or a dotted path. */
                    field?: string;
                    /** @description A field name or a dotted path. */
                    key_field?: string;
                    value_key?: string;
                    confidence_key?: string;
                    /** @description A field name or a dotted path. */
                    confidence_field?: string;
                } | {
                    /** @constant */
                    type: "date";
                    /** @enum {string} */
                    order?: "DMY" | "MDY";
                    /** @description A field name or a dotted path. */
                    field?: string;
                    /** @description A field name or a dotted path. */
                    key_field?: string;
                    value_key?: string;
                    confidence_key?: string;
                    /** @description A field name or a dotted path. */
                    confidence_field?: string;
                } | {
                    /** @constant */
                    type: "text";
                    ignore?: ("case" | "spacing" | "punctuation" | "accents")[];
                    min_similarity?: number;
                    /** @description A field name or a dotted path. */
                    field?: string;
                    /** @description A field name or a dotted path. */
                    key_field?: string;
                    value_key?: string;
                    confidence_key?: string;
                    /** @description A field name or a dotted path. */
                    confidence_field?: string;
                } | {
                    /** @constant */
                    type: "rows";
                    /** @description A field name or a dotted path. */
                    field?: string;
                    /** @description A field name or a dotted path. */
                    key_field?: string;
                    fields: {
                        [key: string]: {
                            /** @constant */
                            type: "number";
                            tolerance?: number;
                            relative_tolerance?: number;
                            either_decimal?: boolean;
                            /** @description A field name or a dotted path. */
                            field?: string;
                            /** @description A field name or a dotted path. */
                            key_field?: string;
                            value_key?: string;
                        } | {
                            /** @constant */
                            type: "date";
                            /** @enum {string} */
                            order?: "DMY" | "MDY";
                            /** @description A field name or a dotted path. */
                            field?: string;
                            /** @description A field name or a dotted path. */
                            key_field?: string;
                            value_key?: string;
                        } | {
                            /** @constant */
                            type: "text";
                            ignore?: ("case" | "spacing" | "punctuation" | "accents")[];
                            min_similarity?: number;
                            /** @description A field name or a dotted path. */
                            field?: string;
                            /** @description A field name or a dotted path. */
                            key_field?: string;
                            value_key?: string;
                        } | {
                            /** @constant */
                            type: "label";
                            /** @description A field name or a dotted path. */
                            field?: string;
                            /** @description A field name or a dotted path. */
                            key_field?: string;
                            value_key?: string;
                            labels?: (string | number | boolean)[];
                        };
                    };
                };
            };
            routing: {
                /** @enum {string} */
                by?: "field" | "gate" | "all_auto";
                /** @description A field name or a dotted path. */
                field?: string;
                /** @description A field name or a dotted path. */
                gold_field?: string;
                map?: {
                    [key: string]: "auto" | "review" | "block" | "exclude";
                };
                same?: (string | number | boolean)[][];
            };
            /** @enum {string} */
            wrong_when?: "either" | "gold_route" | "any_mismatch";
            thresholds?: {
                auto_publish?: {
                    [key: string]: number | string;
                };
                /** @enum {string} */
                gate_uses?: "lead" | "weakest";
                floor?: number;
                provisional_below?: number;
            };
            whatif?: {
                /** @description A field name or a dotted path. */
                movable_field: string;
                movable_values: (string | number | boolean)[];
            };
            /** @description A field name or a dotted path. */
            trap_field?: string;
            min_per_trap?: number;
            groups?: {
                [key: string]: {
                    /** @description A field name or a dotted path. */
                    field: string;
                    /** @enum {string} */
                    from?: "key" | "predictions";
                };
            };
            /** @description A field name or a dotted path. */
            duplicate_of_field?: string;
            allowed_values?: {
                [key: string]: (string | number | boolean)[];
            };
            equivalents?: {
                [key: string]: (string | number | boolean)[][];
            };
            severity?: {
                [key: string]: "critical" | "high" | "medium" | "low";
            };
            calibration?: {
                buckets?: ("auto" | "distinct") | number;
            };
            release?: {
                max_silent_error_rate?: number;
                min_straight_through?: number;
                max_straight_through_drop?: number;
                /** @enum {string} */
                fail_on?: "critical" | "high" | "medium" | "low";
            };
            live?: {
                max_silent_error_rate?: number;
                checks_per_week?: number;
                /** @description A field name or a dotted path. */
                time_field?: string;
                /** @enum {string} */
                date_order?: "DMY" | "MDY";
                /** @description What-if conditions. A record that meets any is drawn at twice the others' rate. */
                suspect_if?: {
                    [key: string]: unknown;
                }[];
                keep_inputs_days?: number;
            };
        };
        Activity: {
            /** @enum {string} */
            action: "config_changed" | "key_frozen" | "key_restored" | "record_erased" | "rulings_recorded" | "ruling_made" | "baseline_set" | "baseline_version_set" | "run_posted" | "run_version_changed" | "run_discarded" | "run_restored" | "run_deleted" | "round_drawn" | "alert_opened" | "alert_closed" | "live_input_erased";
            /** @description The name of a run or version, the id of a record, or a fingerprint. */
            subject: string;
            /** @description The action and its subject, in words. */
            summary: string;
            /** @description The reason given, what was ruled, or what changed to what. */
            detail: string | null;
            /** Format: date-time */
            created_at: string;
            /** @description The name of the writer's token. */
            created_by: string;
            /**
             * Format: uuid
             * @description That token's id, as names repeat. It is null on what was written before ids were kept.
             */
            created_by_id: string | null;
        };
        Key: {
            /** @description A SHA-256, in hex. */
            fingerprint: string;
            /** @description A SHA-256, in hex. */
            parent: string | null;
            reason: string | null;
            records: number;
            changes: {
                added: string[];
                removed: string[];
                changed: string[];
            };
            notes: components["schemas"]["Message"][];
            warnings: components["schemas"]["Message"][];
            /** Format: date-time */
            created_at: string;
            /** @description The name of the writer's token. */
            created_by: string;
            /**
             * Format: uuid
             * @description That token's id, as names repeat. It is null on what was written before ids were kept.
             */
            created_by_id: string | null;
        };
        KeyDryRun: {
            /** @enum {boolean} */
            dry_run: true;
            format: string;
            records: number;
            /** @description How many records have each route. */
            routes: {
                [key: string]: number;
            };
            /** @description How many records have values, and how many in all. */
            outputs: {
                [key: string]: {
                    records: number;
                    values: number;
                };
            };
            /** @description What was tidied. */
            notes: components["schemas"]["Message"][];
            /** @description The first few records, as read. */
            sample: {
                [key: string]: unknown;
            }[];
            /** @description A SHA-256, in hex. */
            fingerprint: string;
            changes: {
                added: string[];
                removed: string[];
                changed: string[];
            };
            /** @description The first 200: edits, then removals, then additions. */
            differences: components["schemas"]["KeyChange"][];
            warnings: components["schemas"]["Message"][];
        };
        KeyChange: {
            id: string;
            /** @description An output's name, `route`, `input` or `record`. The last is also for traps and groups. */
            part: string;
            /** @description Null for a record that was added. A long input is cut short, and ends in `…`. */
            from?: unknown;
            /** @description Null for a record that was removed. */
            to?: unknown;
        };
        /** @description A list of records, one record, a wrapper, n8n items or an n8n execution. */
        Records: object;
        KeyRecord: {
            id: string;
            input?: unknown;
            /** @description A SHA-256, in hex. */
            fingerprint: string;
            expected_route: string | null;
            expected: {
                [key: string]: string | (string | {
                    any_of: string[];
                } | {
                    [key: string]: string;
                })[] | null;
            };
            traps: string[];
            groups: {
                [key: string]: string[];
            };
            duplicate_of: string | null;
        };
        Input: {
            id: string;
            input?: unknown;
        };
        RunDryRun: {
            /** @enum {boolean} */
            dry_run: true;
            format: string;
            records: number;
            /** @description How many records have each route. */
            routes: {
                [key: string]: number;
            };
            /** @description How many records have values, and how many in all. */
            outputs: {
                [key: string]: {
                    records: number;
                    values: number;
                };
            };
            /** @description What was tidied. */
            notes: components["schemas"]["Message"][];
            /** @description The first few records, as read. */
            sample: {
                [key: string]: unknown;
            }[];
            /** @description The records' other fields that would be stored. The first 1,000, by name. */
            kept_fields: string[];
            /** @description Null while collecting, and for a token that may not read. */
            headline: {
                /** @description Of the records that went out unseen, those that needed a person. */
                silent_error_rate: {
                    count: number;
                    of: number;
                    rate: number | null;
                    low: number | null;
                    high: number | null;
                };
                /** @description Of all records, those that went out unseen. */
                straight_through: {
                    count: number;
                    of: number;
                    rate: number | null;
                    low: number | null;
                    high: number | null;
                };
                /** @description Of the wanted records, those dropped with nobody told. */
                silent_omissions: {
                    count: number;
                    of: number;
                    rate: number | null;
                    low: number | null;
                    high: number | null;
                } | null;
                /** @description Of the records sent to a person, those that needed one. */
                review_precision: {
                    count: number;
                    of: number;
                    rate: number | null;
                    low: number | null;
                    high: number | null;
                };
                /** @description Of the blocked records, those that the key blocks too. */
                block_precision: {
                    count: number;
                    of: number;
                    rate: number | null;
                    low: number | null;
                    high: number | null;
                } | null;
                needless_reviews: number;
                safeguard_failures: number;
                failed_calls: number;
            } | null;
            /** @description Null while collecting, and for a token that may not read. Also null when the config sets no release check. */
            release: {
                passed: boolean;
                reasons: components["schemas"]["Message"][];
            } | null;
            /** @description One sentence, for a chat message. Null while collecting, and for a token that may not read. */
            summary: string | null;
            warnings: components["schemas"]["Message"][];
        };
        /**
         * @example {
         *       "discarded": "Ran against the wrong model"
         *     }
         */
        RunChanges: {
            version?: string | null;
            note?: string | null;
            /** @description A reason, or null to restore the run. */
            discarded?: string | null;
        };
        /**
         * @example {
         *       "version": "v1"
         *     }
         */
        Baseline: {
            run?: string | number;
            version?: string | number;
        };
        Report: {
            run: string;
            key: string;
            config: string;
            headline: components["schemas"]["Headline"];
            /** @description How far one record moves the silent error rate. */
            one_record_moves: number | null;
            /** @description Null when the config sets no release check. */
            release: {
                passed: boolean;
                reasons: components["schemas"]["Message"][];
            } | null;
            /** @description Why each null figure is null. */
            not_measured: {
                [key: string]: string;
            };
            /** @description Every record carried its input, and it matched the frozen one. */
            inputs_checked: boolean;
            caveat: string;
            warnings: components["schemas"]["Message"][];
            silent_errors: components["schemas"]["Findings"];
            silent_omissions: components["schemas"]["Findings"];
            safeguard_failures: components["schemas"]["Findings"];
            patterns: components["schemas"]["Patterns"];
            outputs: {
                [key: string]: components["schemas"]["Quality"];
            };
            /** @description The set outputs, pooled. */
            overall: {
                tp: number;
                fp: number;
                fn: number;
                precision: components["schemas"]["Rate"];
                recall: components["schemas"]["Rate"];
                f1: number | null;
            };
            traps: components["schemas"]["Slice"][];
            groups: {
                [key: string]: components["schemas"]["Slice"][];
            };
            calibration: components["schemas"]["Calibration"];
        };
        Headline: {
            /** @description Of the records that went out unseen, those that needed a person. */
            silent_error_rate: {
                count: number;
                of: number;
                rate: number | null;
                low: number | null;
                high: number | null;
            };
            /** @description Of all records, those that went out unseen. */
            straight_through: {
                count: number;
                of: number;
                rate: number | null;
                low: number | null;
                high: number | null;
            };
            /** @description Of the wanted records, those dropped with nobody told. */
            silent_omissions: {
                count: number;
                of: number;
                rate: number | null;
                low: number | null;
                high: number | null;
            } | null;
            /** @description Of the records sent to a person, those that needed one. */
            review_precision: {
                count: number;
                of: number;
                rate: number | null;
                low: number | null;
                high: number | null;
            };
            /** @description Of the blocked records, those that the key blocks too. */
            block_precision: {
                count: number;
                of: number;
                rate: number | null;
                low: number | null;
                high: number | null;
            } | null;
            needless_reviews: number;
            safeguard_failures: number;
            failed_calls: number;
        };
        Findings: {
            count: number;
            by_type: {
                [key: string]: number;
            };
            by_severity: {
                [key: string]: number;
            };
            /** @description The worst 50. */
            records: components["schemas"]["Judgment"][];
        };
        Judgment: {
            id: string;
            route: string;
            /** @enum {string} */
            route_class: "auto" | "review" | "block" | "exclude";
            expected_route: string | null;
            /** @enum {string|null} */
            expected_class: "auto" | "review" | "block" | "exclude" | null;
            /** @enum {string} */
            outcome: "silent_error" | "clean_pass" | "needed_review" | "needless_review" | "silent_omission" | "left_out";
            /** @description Why it is a silent error or omission. Empty for other outcomes. */
            types: components["schemas"]["FindingCode"][];
            /** @enum {string|null} */
            severity: "critical" | "high" | "medium" | "low" | null;
            safeguards: components["schemas"]["FindingCode"][];
            failed_call: boolean;
            traps: string[];
            faults: components["schemas"]["Fault"][];
        };
        /** @enum {string} */
        FindingCode: "SP-FORBIDDEN" | "SP-SHOULD-REVIEW" | "SP-MISROUTED" | "SP-DUPLICATE" | "SP-WRONG-PRIMARY" | "SP-INVALID" | "SP-WRONG" | "SP-MISSING-REJECTED" | "SP-MISSING" | "SP-NEAR-MISS" | "SP-SHOULD-DECLINE" | "SP-DECLINED" | "SO-DECLINED" | "SO-FALSE-BLOCK" | "SO-PRIMARY-SUPPRESSED" | "SO-FALSE-DUPLICATE" | "SG-GATE" | "SG-FLOOR" | "SG-FAILED-CALL";
        Fault: {
            output: string;
            /** @enum {string} */
            kind: "missing" | "wrong";
            /** @description The value wrongly applied, or the key's value that is missing. */
            value: string;
            /** @description For a wrong label, the key's. */
            expected: string | null;
            confidence: number | null;
            /** @description The missing value was stated, and not applied. */
            set_aside: boolean;
            types: components["schemas"]["FindingCode"][];
        };
        Patterns: {
            silent_errors: {
                output: string;
                value: string;
                /** @enum {string} */
                kind: "missing" | "wrong";
                records: number;
                set_aside: number;
                confidence: {
                    min: number;
                    median: number;
                    max: number;
                } | null;
            }[];
            needless_reviews: {
                /** @description Records with a value from a rule. Null when the run has no confidences. */
                from_rule: number | null;
                values: {
                    output: string;
                    value: string;
                    records: number;
                }[];
            };
        };
        Quality: {
            /** @enum {string} */
            type: "set" | "label" | "ordinal" | "number" | "date" | "text" | "rows";
            tp: number;
            fp: number;
            fn: number;
            precision: components["schemas"]["Rate"];
            recall: components["schemas"]["Rate"];
            f1: number | null;
            per_value: {
                [key: string]: components["schemas"]["Scores"];
            };
            /** @description Sets: records with nothing wrong and nothing missing. */
            exact_match?: {
                count: number;
                of: number;
                rate: number | null;
                low: number | null;
                high: number | null;
            };
            /** @description Labels and ordinals: right answers, of those given. */
            accuracy?: {
                count: number;
                of: number;
                rate: number | null;
                low: number | null;
                high: number | null;
            };
            /** @description By the key's label, then the run's. */
            confusion?: {
                [key: string]: {
                    [key: string]: number;
                };
            };
            within_one_step?: components["schemas"]["Rate"];
            mean_distance?: number | null;
            /** @description Mean steps above the key. Negative when the run grades low. */
            lean?: number | null;
            /** @description Labels that can decline: records answered. */
            coverage?: {
                count: number;
                of: number;
                rate: number | null;
                low: number | null;
                high: number | null;
            };
            needless_declines?: components["schemas"]["Rate"];
            should_have_declined?: components["schemas"]["Rate"];
        };
        /** @description A count, its base and a 95% Wilson range. A base of 0 gives nulls, never 0%. */
        Rate: {
            count: number;
            of: number;
            rate: number | null;
            low: number | null;
            high: number | null;
        };
        /** @description Applied values that were right (tp) and wrong (fp), and slots unfilled (fn). */
        Scores: {
            tp: number;
            fp: number;
            fn: number;
            precision: components["schemas"]["Rate"];
            recall: components["schemas"]["Rate"];
            f1: number | null;
        };
        Slice: {
            name: string;
            records: number;
            headline: components["schemas"]["Headline"];
        };
        Calibration: {
            claims: number;
            right: number;
            average_gap: number | null;
            buckets: {
                from: number;
                to: number;
                stated: number;
                accuracy: components["schemas"]["Rate"];
            }[];
            thresholds: {
                /** @enum {string} */
                name: "floor" | "provisional_below" | "gate";
                output: string | null;
                /** @description A number, or the field that holds each record's own. */
                threshold: number | string;
                at_or_above: components["schemas"]["Rate"];
                below: components["schemas"]["Rate"];
            }[];
        };
        LaterRows: {
            patterns: components["schemas"]["Patterns"];
            traps: components["schemas"]["Slice"][];
            groups: {
                [key: string]: components["schemas"]["Slice"][];
            };
            outputs: {
                [key: string]: {
                    per_value: {
                        [key: string]: components["schemas"]["Scores"];
                    };
                };
            };
            /** @description The `from` of the next rows. Null when no list can go on. */
            next_from: number | null;
        };
        ListedRecord: {
            id: string;
            route: string;
            /** @enum {string} */
            route_class: "auto" | "review" | "block" | "exclude";
            expected_route: string | null;
            /** @enum {string|null} */
            expected_class: "auto" | "review" | "block" | "exclude" | null;
            /** @enum {string} */
            outcome: "silent_error" | "clean_pass" | "needed_review" | "needless_review" | "silent_omission" | "left_out";
            /** @description Why it is a silent error or omission. Empty for other outcomes. */
            types: components["schemas"]["FindingCode"][];
            /** @enum {string|null} */
            severity: "critical" | "high" | "medium" | "low" | null;
            safeguards: components["schemas"]["FindingCode"][];
            failed_call: boolean;
            traps: string[];
            faults: components["schemas"]["Fault"][];
            /** @description Its labels in each group. */
            groups: {
                [key: string]: string[];
            };
        };
        Record: {
            id: string;
            route: string;
            /** @enum {string} */
            route_class: "auto" | "review" | "block" | "exclude";
            expected_route: string | null;
            /** @enum {string|null} */
            expected_class: "auto" | "review" | "block" | "exclude" | null;
            /** @enum {string} */
            outcome: "silent_error" | "clean_pass" | "needed_review" | "needless_review" | "silent_omission" | "left_out";
            /** @description Why it is a silent error or omission. Empty for other outcomes. */
            types: components["schemas"]["FindingCode"][];
            /** @enum {string|null} */
            severity: "critical" | "high" | "medium" | "low" | null;
            safeguards: components["schemas"]["FindingCode"][];
            failed_call: boolean;
            traps: string[];
            faults: components["schemas"]["Fault"][];
            /** @description Its labels in each group. */
            groups: {
                [key: string]: string[];
            };
            /** @description As it was frozen with the key. Null when the key has no inputs. */
            input?: unknown;
            /** @description What the run said, by output. */
            stated: {
                [key: string]: {
                    value: string;
                    confidence: number | null;
                    /** @description False for a value that was set aside or declined. */
                    applied: boolean;
                    declined: boolean;
                }[];
            };
            /** @description What the key says, by output. */
            expected: {
                [key: string]: string | (string | {
                    any_of: string[];
                } | {
                    [key: string]: string;
                })[] | null;
            };
            /** @description The same record in the latest ten other runs, newest first, graded on the same key and config. */
            other_runs: {
                run: string;
                version: string | null;
                route: string;
                /** @enum {string} */
                outcome: "silent_error" | "clean_pass" | "needed_review" | "needless_review" | "silent_omission" | "left_out";
            }[];
        };
        Variance: {
            runs: string[];
            key: string;
            config: string;
            left_out: components["schemas"]["LeftOut"][];
            /** @description Null for a rate that fewer than two of the runs have. */
            metrics: {
                silent_error_rate: components["schemas"]["Spread"] | null;
                straight_through: components["schemas"]["Spread"] | null;
                silent_omissions: components["schemas"]["Spread"] | null;
                review_precision: components["schemas"]["Spread"] | null;
                block_precision: components["schemas"]["Spread"] | null;
            };
            /** @description The figure to quote. */
            worst: {
                run: string;
                silent_error_rate: components["schemas"]["Rate"];
            };
            distinct_records_out: number;
            unstable_count: number;
            /** @description Records whose class or outcome differs between runs: up to 1,000, silent errors first. */
            unstable: {
                id: string;
                runs: {
                    run: string;
                    route: string;
                    /** @enum {string} */
                    route_class: "auto" | "review" | "block" | "exclude";
                    /** @enum {string} */
                    outcome: "silent_error" | "clean_pass" | "needed_review" | "needless_review" | "silent_omission" | "left_out";
                    /** @description Nearest to failing the gate or, with no gate, the strongest. */
                    confidence: number | null;
                }[];
            }[];
            warnings: components["schemas"]["Message"][];
        };
        LeftOut: {
            name: string;
            reason: string;
        };
        Spread: {
            mean: number;
            sd: number;
            min: number;
            max: number;
            spread: number;
        };
        Comparison: {
            before: components["schemas"]["ComparedSide"];
            after: components["schemas"]["ComparedSide"];
            /** @description The config that both sides are graded on. */
            config: string;
            /** @description The versions' runs that could not be used. */
            left_out: components["schemas"]["LeftOut"][];
            /** @description The records that both sides have, with the same input. */
            records: number;
            /** @description The records that only the later side has. The verdict does not cover them. */
            new_records: {
                records: number;
                silent_error_rate: components["schemas"]["AverageRate"];
            } | null;
            failed_calls_left_out: {
                calls: number;
                /** @description Those with no answer on one side, which are left out of both. */
                records: number;
            };
            /** @enum {string} */
            verdict: "unreliable" | "worse" | "better" | "no_change" | "unclear";
            summary: string;
            /** @description Null unless the verdict is unclear. */
            to_settle: components["schemas"]["ToSettle"] | null;
            /** @description Why a release should stop. */
            regressions: {
                code: string;
                message: string;
                id?: string;
            }[];
            paired: {
                silent_errors: {
                    fixed: number;
                    broke: number;
                    low: number;
                    high: number;
                    /** @enum {string} */
                    verdict: "better" | "worse" | "no_change" | "unclear";
                    fixed_in_every_run: number;
                    broke_in_every_run: number;
                    /** @description Those that changed in every run come first. */
                    fixed_ids: string[];
                    /** @description Those that changed in every run come first. */
                    broke_ids: string[];
                };
                silent_omissions: {
                    fixed: number;
                    broke: number;
                    low: number;
                    high: number;
                    /** @enum {string} */
                    verdict: "better" | "worse" | "no_change" | "unclear";
                    fixed_in_every_run: number;
                    broke_in_every_run: number;
                    /** @description Those that changed in every run come first. */
                    fixed_ids: string[];
                    /** @description Those that changed in every run come first. */
                    broke_ids: string[];
                } | null;
                safeguard_failures: {
                    fixed: number;
                    broke: number;
                    low: number;
                    high: number;
                    /** @enum {string} */
                    verdict: "better" | "worse" | "no_change" | "unclear";
                    fixed_in_every_run: number;
                    broke_in_every_run: number;
                    /** @description Those that changed in every run come first. */
                    fixed_ids: string[];
                    /** @description Those that changed in every run come first. */
                    broke_ids: string[];
                };
                needless_reviews: {
                    fixed: number;
                    broke: number;
                    low: number;
                    high: number;
                    /** @enum {string} */
                    verdict: "better" | "worse" | "no_change" | "unclear";
                    fixed_in_every_run: number;
                    broke_in_every_run: number;
                    /** @description Those that changed in every run come first. */
                    fixed_ids: string[];
                    /** @description Those that changed in every run come first. */
                    broke_ids: string[];
                };
                misroutes: {
                    fixed: number;
                    broke: number;
                    low: number;
                    high: number;
                    /** @enum {string} */
                    verdict: "better" | "worse" | "no_change" | "unclear";
                    fixed_in_every_run: number;
                    broke_in_every_run: number;
                    /** @description Those that changed in every run come first. */
                    fixed_ids: string[];
                    /** @description Those that changed in every run come first. */
                    broke_ids: string[];
                } | null;
            };
            changes: {
                silent_error_rate: {
                    change: number | null;
                    noise: components["schemas"]["Noise"] | null;
                    /** @description The range leaves out 0 exactly when the rate counts as having moved. */
                    low: number | null;
                    /** @description The range leaves out 0 exactly when the rate counts as having moved. */
                    high: number | null;
                };
                straight_through: {
                    change: number | null;
                    noise: components["schemas"]["Noise"] | null;
                };
                silent_omissions: {
                    change: number | null;
                    noise: components["schemas"]["Noise"] | null;
                };
                review_precision: {
                    change: number | null;
                    noise: components["schemas"]["Noise"] | null;
                };
                block_precision: {
                    change: number | null;
                    noise: components["schemas"]["Noise"] | null;
                };
            };
            caveat: string;
            warnings: components["schemas"]["Message"][];
        };
        ComparedSide: {
            /** @description The newest of its runs. */
            run: string;
            /** @description The runs that were used, oldest first. */
            runs: string[];
            /** @description Null unless the side was asked for as a version. */
            version: string | null;
            key: string;
            /** @description Over the records that both sides have. */
            headline: {
                silent_error_rate: components["schemas"]["AverageRate"];
                straight_through: components["schemas"]["AverageRate"];
                silent_omissions: components["schemas"]["AverageRate"] | null;
                review_precision: components["schemas"]["AverageRate"];
                block_precision: components["schemas"]["AverageRate"] | null;
                needless_reviews: number;
                safeguard_failures: number;
                failed_calls: number;
            };
            /** @description The same without failed calls. The verdict and `changes` rest on this. */
            compared: {
                silent_error_rate: components["schemas"]["AverageRate"];
                straight_through: components["schemas"]["AverageRate"];
                silent_omissions: components["schemas"]["AverageRate"] | null;
                review_precision: components["schemas"]["AverageRate"];
                block_precision: components["schemas"]["AverageRate"] | null;
                needless_reviews: number;
                safeguard_failures: number;
                failed_calls: number;
            };
        };
        /** @description A rate in an average run. With several runs, its count and base are rounded to tenths. */
        AverageRate: {
            count: number;
            of: number;
            rate: number | null;
            low: number | null;
            high: number | null;
        };
        /** @description What would give a fresh test an 80% chance, if the change seen is true. */
        ToSettle: {
            /** @description Of each version. Null when it is not known, or runs would not be enough. */
            more_runs: number | null;
            /** @description Null when it is not known, or no key could hold enough. */
            more_records: number | null;
            message: string;
        };
        /** @description The wider run-to-run spread of the two versions, and how many runs it rests on. */
        Noise: {
            spread: number;
            runs: number;
            /** @enum {string} */
            verdict: "beyond" | "within";
        };
        /** @description An answer that runs give against the key. */
        Gap: {
            id: string;
            output: string;
            /** @description What the runs say: a value, `(nothing)` or `(without VALUE)`. Rule `reject` or `pending` on this. */
            value: string;
            /** @description The key's answer. */
            expected: string | (string | {
                any_of: string[];
            } | {
                [key: string]: string;
            })[] | null;
            /** @description With `id` and `output`, the ruling that makes the key agree with the runs. */
            accept: {
                /** @enum {string} */
                ruling: "add" | "remove" | "set";
                value: string | (string | {
                    any_of: string[];
                } | {
                    [key: string]: string;
                })[] | null;
            };
            stated_in: number;
            applied_in: number;
            every_run: boolean;
            /** @description The mean of those stated. */
            confidence: number | null;
            /** @description Accepting all of this record's applied gaps would clear one. */
            clears_silent_error: boolean;
            /** @description A long input is cut short, and comes only with its record's first gap in a page. */
            input?: unknown;
            /** @description Where the whole of a long input is. */
            input_url: string | null;
            /** @enum {string|null} */
            ruling: "add" | "reject" | "pending" | null;
        };
        Ruled: {
            key: components["schemas"]["Key"];
            added: number;
            rejected: number;
            pending: number;
            /** @description `set`, `set_route` and `remove`. */
            set: number;
        };
        /**
         * @example {
         *       "rulings": [
         *         {
         *           "id": "105",
         *           "output": "topics",
         *           "value": "delivery",
         *           "ruling": "reject",
         *           "note": "Nothing was ordered"
         *         }
         *       ]
         *     }
         */
        RulingBatch: {
            rulings: components["schemas"]["NewRuling"][];
            /** @description The key that you were looking at. If a record that you change has changed since, the answer is a 409. */
            based_on?: string | null;
        };
        NewRuling: {
            id: string | number;
            note?: string | null;
            by?: string | null;
            on?: string | null;
            /** @enum {string} */
            ruling: "add" | "reject" | "pending" | "remove";
            output: string;
            value: string | number | boolean;
        } | {
            id: string | number;
            note?: string | null;
            by?: string | null;
            on?: string | null;
            /** @enum {string} */
            ruling: "set";
            output: string;
            /** @description The whole answer, as JSON or as its cell in the key's sheet. */
            value: string | number | boolean | unknown[] | null;
        } | {
            id: string | number;
            note?: string | null;
            by?: string | null;
            on?: string | null;
            /** @enum {string} */
            ruling: "set_route";
            value: string | number | boolean;
        };
        Ruling: {
            id: string;
            /** @description Null for `set_route`. */
            output: string | null;
            value: string | (string | {
                any_of: string[];
            } | {
                [key: string]: string;
            })[] | null;
            /** @enum {string} */
            ruling: "add" | "reject" | "pending" | "remove" | "set" | "set_route";
            note: string | null;
            by: string | null;
            on: string | null;
            /** @description The key as its batch left it. */
            key: string;
            /** Format: date-time */
            created_at: string;
            /** @description The name of the writer's token. */
            created_by: string;
            /**
             * Format: uuid
             * @description That token's id, as names repeat. It is null on what was written before ids were kept.
             */
            created_by_id: string | null;
        };
        WhatIf: {
            run: string;
            as_run: components["schemas"]["WhatIfRow"];
            rows: components["schemas"]["WhatIfRow"][];
            target: number | null;
            /** @description The certified row with the most straight-through. */
            chosen: string | null;
            /** @description How many of the movable records went where the configured gate says. */
            gate_check: {
                movable: number;
                reproduced: number;
            } | null;
            notes: components["schemas"]["Message"][];
            warnings: components["schemas"]["Message"][];
        };
        WhatIfRow: {
            name: string;
            threshold?: number;
            headline: components["schemas"]["Headline"];
            overall: components["schemas"]["Scores"];
            exact: boolean;
            assumption: string | null;
            held: number;
            released: number;
            paired: {
                silent_errors: components["schemas"]["Shift"];
                silent_omissions: components["schemas"]["Shift"] | null;
                safeguard_failures: components["schemas"]["Shift"];
                needless_reviews: components["schemas"]["Shift"];
                misroutes: components["schemas"]["Shift"] | null;
            };
            /** @description Records whose values change and whose route cannot be worked out. */
            needs_replay: string[];
            needs_replay_count: number;
            p_value?: number;
            certified?: boolean;
        };
        /** @description Records fixed and broken, with Tango's 95% range for (broke - fixed) / records. */
        Shift: {
            fixed: number;
            broke: number;
            low: number;
            high: number;
            /** @enum {string} */
            verdict: "better" | "worse" | "no_change" | "unclear";
        };
        /**
         * @description Either `policies` or a `sweep`.
         * @example {
         *       "policies": [
         *         {
         *           "name": "Refunds to a person",
         *           "hold_if": [
         *             {
         *               "output": "topics",
         *               "value": "refund"
         *             }
         *           ]
         *         }
         *       ]
         *     }
         */
        Question: {
            policies?: components["schemas"]["Policy"][];
            sweep?: components["schemas"]["Sweep"];
            /** @description A silent error rate to certify rows under. */
            target?: number;
        };
        Policy: {
            name: string;
            /** @description A record that would go out goes to a person if any holds. */
            hold_if?: components["schemas"]["Condition"][];
            auto_publish?: {
                [key: string]: number;
            };
            auto_publish_cap?: {
                [key: string]: number;
            };
            floor?: number;
        };
        Condition: {
            /** @description An output, or `*` for any. One stated value must meet all of its clauses. */
            output?: string;
            value?: string | number | boolean;
            values?: (string | number | boolean)[];
            applied?: boolean;
            confidence_at_least?: number;
            confidence_below?: number;
            /** @description A run field, with one of `equals`, `in`, `below` and `at_least`. */
            field?: string;
            equals?: string | number | boolean;
            in?: (string | number | boolean)[];
            below?: number;
            at_least?: number;
            all?: components["schemas"]["Condition"][];
        };
        /** @description One output's gate, or the floor. By default from 0.5 to 1 in steps of 0.05. */
        Sweep: {
            gate?: string;
            /** @enum {boolean} */
            floor?: true;
            from?: number;
            to?: number;
            step?: number;
        };
        Suggestions: {
            run: string;
            as_run: components["schemas"]["Headline"];
            rows: {
                name: string;
                policy: components["schemas"]["Policy"];
                /** @description On the records that the rules were chosen on, which flatters them. */
                headline: {
                    /** @description Of the records that went out unseen, those that needed a person. */
                    silent_error_rate: {
                        count: number;
                        of: number;
                        rate: number | null;
                        low: number | null;
                        high: number | null;
                    };
                    /** @description Of all records, those that went out unseen. */
                    straight_through: {
                        count: number;
                        of: number;
                        rate: number | null;
                        low: number | null;
                        high: number | null;
                    };
                    /** @description Of the wanted records, those dropped with nobody told. */
                    silent_omissions: {
                        count: number;
                        of: number;
                        rate: number | null;
                        low: number | null;
                        high: number | null;
                    } | null;
                    /** @description Of the records sent to a person, those that needed one. */
                    review_precision: {
                        count: number;
                        of: number;
                        rate: number | null;
                        low: number | null;
                        high: number | null;
                    };
                    /** @description Of the blocked records, those that the key blocks too. */
                    block_precision: {
                        count: number;
                        of: number;
                        rate: number | null;
                        low: number | null;
                        high: number | null;
                    } | null;
                    needless_reviews: number;
                    safeguard_failures: number;
                    failed_calls: number;
                };
                /** @description Each record routed by rules that were found without it. */
                cross_validated: {
                    /** @description Of the records that went out unseen, those that needed a person. */
                    silent_error_rate: {
                        count: number;
                        of: number;
                        rate: number | null;
                        low: number | null;
                        high: number | null;
                    };
                    /** @description Of all records, those that went out unseen. */
                    straight_through: {
                        count: number;
                        of: number;
                        rate: number | null;
                        low: number | null;
                        high: number | null;
                    };
                    /** @description Of the wanted records, those dropped with nobody told. */
                    silent_omissions: {
                        count: number;
                        of: number;
                        rate: number | null;
                        low: number | null;
                        high: number | null;
                    } | null;
                    /** @description Of the records sent to a person, those that needed one. */
                    review_precision: {
                        count: number;
                        of: number;
                        rate: number | null;
                        low: number | null;
                        high: number | null;
                    };
                    /** @description Of the blocked records, those that the key blocks too. */
                    block_precision: {
                        count: number;
                        of: number;
                        rate: number | null;
                        low: number | null;
                        high: number | null;
                    } | null;
                    needless_reviews: number;
                    safeguard_failures: number;
                    failed_calls: number;
                };
                /** @description In cross-validation it held more errors than holding at random would. */
                beats_chance: boolean;
            }[];
            notes: components["schemas"]["Message"][];
            warnings: components["schemas"]["Message"][];
        };
        SafeThreshold: {
            run: string;
            output: string;
            target: number;
            /** @description A record goes out at this confidence or more. Null when none is safe. */
            threshold: number | null;
            /** @description The run at that threshold. */
            headline: components["schemas"]["Headline"] | null;
            summary: string;
            /** @description Why no threshold is certified. */
            reason: string | null;
            as_run: components["schemas"]["Headline"];
            /** @description How many thresholds the search chose among. */
            tried: number;
            /** @description What the figures rest on, when they are not exact. */
            assumption: string | null;
            notes: components["schemas"]["Message"][];
            warnings: components["schemas"]["Message"][];
        };
        NewShare: {
            /** Format: uuid */
            id: string;
            label: string | null;
            /** @description Shown this once. */
            url: string;
        };
        Share: {
            /** Format: uuid */
            id: string;
            label: string | null;
            /**
             * Format: date-time
             * @description To within a minute. It is null if no use has been seen.
             */
            last_used_at: string | null;
            /** Format: date-time */
            created_at: string;
            /** @description The name of the writer's token. */
            created_by: string;
            /**
             * Format: uuid
             * @description That token's id, as names repeat. It is null on what was written before ids were kept.
             */
            created_by_id: string | null;
        };
        LiveReceipt: {
            /** @description The records that were new. */
            received: number;
            /** @description Those that were stored already, and changed nothing. */
            repeated: number;
            notes: components["schemas"]["Message"][];
            warnings: components["schemas"]["Message"][];
        };
        LiveStatus: {
            records: number;
            /** Format: date-time */
            last_received_at: string | null;
            /** @description The latest first. */
            versions: string[];
            /** @description The records that went out and that no round covers yet. */
            undrawn: number;
            latest_round: components["schemas"]["Round"] | null;
            /**
             * Format: date-time
             * @description With `live.checks_per_week`. The draw comes within the hour after it.
             */
            next_draw_at: string | null;
            /** @description The latest posts that were refused. */
            refused: {
                code: string;
                message: string;
                /** Format: date-time */
                at: string;
            }[];
        };
        Round: {
            number: number;
            /** @description The records that went out and that it was drawn from. */
            covers: number;
            size: number;
            /** @enum {string} */
            routes: "auto" | "all";
            checked: number;
            /** @description Every drawn record has been checked, or a later round has been drawn. */
            closed: boolean;
            /** Format: date-time */
            created_at: string;
            /** @description The name of the writer's token. */
            created_by: string;
            /**
             * Format: uuid
             * @description That token's id, as names repeat. It is null on what was written before ids were kept.
             */
            created_by_id: string | null;
        };
        LiveRecord: {
            id: string;
            /** @description The input field, or an object of several. It is null once it has been erased. */
            input?: unknown;
            /** @description What the workflow gave, with no confidences. */
            outputs: {
                [key: string]: unknown;
            };
            route: string;
            failed_call: boolean;
            /** Format: date-time */
            at: string;
            version: string | null;
            /** @description The round that drew it, if one did. */
            round: number | null;
        };
        NewRound: {
            number: number;
            /** @description The records that went out and that it was drawn from. */
            covers: number;
            size: number;
            /** @enum {string} */
            routes: "auto" | "all";
            checked: number;
            /** @description Every drawn record has been checked, or a later round has been drawn. */
            closed: boolean;
            /** Format: date-time */
            created_at: string;
            /** @description The name of the writer's token. */
            created_by: string;
            /**
             * Format: uuid
             * @description That token's id, as names repeat. It is null on what was written before ids were kept.
             */
            created_by_id: string | null;
            warnings: components["schemas"]["Message"][];
        };
        /**
         * @example {
         *       "size": 50
         *     }
         */
        RoundRequest: {
            /** @description How many to draw. By default `live.checks_per_week`, or 50. */
            size?: number;
            /**
             * @description `all` also draws records that went to a person or were dropped, for a key. They stay out of the rate.
             * @enum {string}
             */
            routes?: "auto" | "all";
        };
        DrawnRecord: {
            id: string;
            /** @description The input field, or an object of several. It is null once it has been erased. */
            input?: unknown;
            /** @description What the workflow gave, with no confidences. */
            outputs: {
                [key: string]: unknown;
            };
            /** @description The route of a dropped record. `fine` then says that dropping was right. */
            dropped_as?: string;
        };
        NextCheck: {
            /** @description Null if none has been drawn. */
            round: number | null;
            size: number;
            /** @description This record included, and those that others hold. */
            unchecked: number;
            /** @description Null when every record is checked, or held by someone else. */
            record: components["schemas"]["DrawnRecord"] | null;
        };
        ChecksRecorded: {
            recorded: number;
            /** @description These are kept, and never counted in the rate. */
            not_drawn: number;
        };
        /**
         * @example {
         *       "checks": [
         *         {
         *           "id": "T-2001",
         *           "verdict": "fine"
         *         }
         *       ]
         *     }
         */
        CheckBatch: {
            checks: {
                id: string | number;
                /** @enum {string} */
                verdict: "fine" | "needed_a_person" | "cant_tell";
                /** @description The right values of the outputs that were wrong. */
                outputs?: {
                    [key: string]: unknown;
                } | null;
                /** @description Where the record should have gone. */
                route?: string | null;
                note?: string | null;
            }[];
        };
        Check: {
            id: string;
            /** @description Null if the record had not been drawn. */
            round: number | null;
            /** @enum {string} */
            verdict: "fine" | "needed_a_person" | "cant_tell";
            outputs: {
                [key: string]: unknown;
            } | null;
            route: string | null;
            note: string | null;
            /** Format: date-time */
            created_at: string;
            /** @description The name of the writer's token. */
            created_by: string;
            /**
             * Format: uuid
             * @description That token's id, as names repeat. It is null on what was written before ids were kept.
             */
            created_by_id: string | null;
        };
        Statement: {
            from: string | null;
            to: string | null;
            version: string | null;
            records: number;
            /** @description The records that went out unseen. */
            out: number;
            /** @description Of the records whose route is known, those that went out unseen. */
            straight_through: {
                count: number;
                of: number;
                rate: number | null;
                low: number | null;
                high: number | null;
            };
            failed_calls: number;
            unknown_routes: {
                route: string;
                records: number;
            }[];
            /** @description The records that went out and that a counted round speaks for. */
            covered: number;
            not_covered: number;
            /** @description Checks that said `fine` or `needed_a_person`. */
            checked: number;
            found: number;
            cant_tell: number;
            /** @description Drawn records with no check, though a later one in their round has one. */
            passed_over: number;
            /** @description Of the covered records, those that needed a person. */
            silent_error_rate: components["schemas"]["Estimate"] | null;
            estimated_errors: number | null;
            limit: {
                max_silent_error_rate: number;
                /**
                 * @description The side of the limit on which the whole range lies.
                 * @enum {string|null}
                 */
                shown: "under" | "over" | null;
                /** @description How many more would show it, if the rate stays as it is. */
                more_checks: number | null;
            } | null;
            judge: {
                /** @description The covered records that met a `suspect_if` condition. */
                suspects: number;
                share_of_records: number;
                checked: number;
                found: number;
                estimated_errors: number;
                /** @description Of the estimated errors, those among the suspects. */
                share_of_errors: number | null;
            } | null;
            test_run: {
                name: string;
                version: string | null;
                silent_error_rate: components["schemas"]["Rate"];
            } | null;
            /** @description What the errors that were found have in common. */
            patterns: {
                output: string;
                /** @description What the workflow said. Null if it said nothing, or the output is no label. */
                value: string | null;
                /** @description What the check said in its place, if it said. */
                should_be: string | null;
                /**
                 * @description `uncorrected` checks gave no other answer.
                 * @enum {string}
                 */
                kind: "wrong" | "missing" | "uncorrected";
                records: number;
            }[];
            rounds: {
                number: number;
                drawn_at: string;
                /** @enum {string} */
                standing: "counted" | "open" | "too_few_checks" | "no_check_in_period";
                /** @description The records of this period that it was drawn from. */
                records: number;
                checked: number;
                found: number;
                silent_error_rate: components["schemas"]["Estimate"] | null;
            }[];
            summary: string;
        };
        /** @description A rate worked out from checks, with its 95% range. */
        Estimate: {
            rate: number;
            low: number;
            high: number;
        };
        NewWebhook: {
            /** Format: uuid */
            id: string;
            /** @description The rest of the URL is never shown, as it can be a secret. */
            host: string;
            events: ("run.graded" | "release.failed" | "round.drawn" | "alert.opened" | "alert.closed")[];
            /** @enum {string} */
            format: "json" | "slack" | "discord" | "teams";
            /** @description It signs each event, by Standard Webhooks. Shown this once. */
            secret: string;
        };
        /**
         * @example {
         *       "url": "https://n8n.example.com/webhook/unseen",
         *       "events": [
         *         "run.graded"
         *       ]
         *     }
         */
        WebhookRequest: {
            /** @description A public `https` address. */
            url: string;
            events: ("run.graded" | "release.failed" | "round.drawn" | "alert.opened" | "alert.closed")[];
            /**
             * @description `json` sends `{type, timestamp, data}`. The others send a chat message.
             * @default json
             * @enum {string}
             */
            format?: "json" | "slack" | "discord" | "teams";
        };
        Webhook: {
            /** Format: uuid */
            id: string;
            /** @description The rest of the URL is never shown, as it can be a secret. */
            host: string;
            events: ("run.graded" | "release.failed" | "round.drawn" | "alert.opened" | "alert.closed")[];
            /** @enum {string} */
            format: "json" | "slack" | "discord" | "teams";
            /** Format: date-time */
            created_at: string;
            /** @description The name of the writer's token. */
            created_by: string;
            /**
             * Format: uuid
             * @description That token's id, as names repeat. It is null on what was written before ids were kept.
             */
            created_by_id: string | null;
        };
        Delivery: {
            /**
             * Format: uuid
             * @description The `webhook-id` header of every attempt.
             */
            id: string;
            /** Format: uuid */
            webhook: string;
            /** @enum {string} */
            type: "run.graded" | "release.failed" | "round.drawn" | "alert.opened" | "alert.closed" | "webhook.test";
            summary: string;
            /** @enum {string} */
            status: "pending" | "delivered" | "failed";
            attempts: number;
            /** @description The HTTP status that the latest attempt got. */
            response_status: number | null;
            /**
             * @description Why the latest attempt got none.
             * @enum {string|null}
             */
            failure: "unreachable" | "timed_out" | "address_not_allowed" | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            attempted_at: string | null;
            /** Format: date-time */
            next_attempt_at: string | null;
        };
        NewToken: {
            /** Format: uuid */
            id: string;
            name: string;
            scopes: ("ingest" | "check" | "read" | "edit" | "hooks" | "admin")[];
            /** @description Shown this once. */
            secret: string;
        };
        /**
         * @example {
         *       "name": "n8n",
         *       "scopes": [
         *         "ingest",
         *         "read"
         *       ]
         *     }
         */
        TokenRequest: {
            /** @description It is recorded, with the id, as the author of what the token writes. */
            name: string;
            scopes: ("ingest" | "check" | "read" | "edit" | "hooks" | "admin")[];
        };
        Token: {
            /** Format: uuid */
            id: string;
            name: string;
            scopes: ("ingest" | "check" | "read" | "edit" | "hooks" | "admin")[];
            /** Format: date-time */
            created_at: string;
            /**
             * Format: date-time
             * @description To within a minute. It is null if no use has been seen.
             */
            last_used_at: string | null;
            /**
             * Format: date-time
             * @description It is null unless an invitation has yet to be accepted.
             */
            invitation_expires_at: string | null;
        };
        /** @description Its id is that of the person's token. */
        Invitation: {
            /** Format: uuid */
            id: string;
            name: string;
            scopes: ("ingest" | "check" | "read" | "edit" | "hooks" | "admin")[];
            /** @description It is shown this once, and works once. */
            url: string;
            /** Format: date-time */
            expires_at: string;
        };
        /**
         * @example {
         *       "name": "Support lead",
         *       "scopes": [
         *         "edit"
         *       ]
         *     }
         */
        InvitationRequest: {
            /** @description It is recorded, with the id, as the author of what the token writes. */
            name: string;
            scopes: ("ingest" | "check" | "read" | "edit" | "hooks" | "admin")[];
        };
        OwnToken: {
            /** Format: uuid */
            id: string;
            name: string;
            scopes: string[];
        };
        RecordField: {
            name: string;
            description: string;
            /** @description Every record must have it, even one whose model call failed. */
            required: boolean;
            /** @description A value that would be accepted. The usual fields have one. */
            example?: unknown;
            /** @description The routes or labels that the config lists. */
            choices?: string[];
        };
        NewTeam: {
            team: components["schemas"]["Team"];
            token: components["schemas"]["NewToken"];
        };
        Team: {
            /** Format: uuid */
            id: string;
            name: string;
            /** @description The most that the team may store. Null means no limit. */
            storage_limit_bytes: number | null;
        };
        /**
         * @example {
         *       "name": "Support"
         *     }
         */
        TeamRequest: {
            name: string;
            /** @description The most that the team may store. Null means no limit. */
            storage_limit_bytes?: number | null;
        };
        Storage: {
            used_bytes: number;
            /** @description The most that the team may store. Null means no limit. */
            limit_bytes: number | null;
            /** @description The largest comes first. */
            workflows: {
                name: string;
                bytes: number;
            }[];
        };
        /**
         * @example {
         *       "limit_bytes": 524288000
         *     }
         */
        StorageRequest: {
            /** @description The most that the team may store. Null means no limit. */
            limit_bytes: number | null;
        };
        Target: {
            /** @description The whole range is under the target. */
            shown: boolean;
            /** @description The smallest base that shows the target, with no errors. */
            minimum: number;
            /** @description The base that gives a fresh test an 80% chance, if the rate seen is true. */
            planned: number | null;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    listWorkflows: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of workflows. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "name": "support",
                     *           "config_fingerprint": "3c472b99444993cb733efffa4b86456c3466a1076e17f3adf57deb6df5967211",
                     *           "key": "8ccb6cba678181997f959f0b46cea0162c6a5b887d3ceb29687e395cce979187",
                     *           "latest_run": {
                     *             "name": "tuesday",
                     *             "version": "v1",
                     *             "status": "graded",
                     *             "fingerprint": "5aad8e19999c28508b2728bdaf620e84f2e6ac9a1c6a42e6fd2269e4ccbd21a2",
                     *             "key": "8ccb6cba678181997f959f0b46cea0162c6a5b887d3ceb29687e395cce979187",
                     *             "config": "3c472b99444993cb733efffa4b86456c3466a1076e17f3adf57deb6df5967211",
                     *             "received": 6,
                     *             "expected": 6,
                     *             "missing": [],
                     *             "refused": [],
                     *             "completed": false,
                     *             "headline": {
                     *               "silent_error_rate": {
                     *                 "count": 0,
                     *                 "of": 3,
                     *                 "rate": 0,
                     *                 "low": 0,
                     *                 "high": 0.5615
                     *               },
                     *               "straight_through": {
                     *                 "count": 3,
                     *                 "of": 6,
                     *                 "rate": 0.5,
                     *                 "low": 0.1876,
                     *                 "high": 0.8124
                     *               },
                     *               "silent_omissions": {
                     *                 "count": 0,
                     *                 "of": 6,
                     *                 "rate": 0,
                     *                 "low": 0,
                     *                 "high": 0.3903
                     *               },
                     *               "review_precision": {
                     *                 "count": 2,
                     *                 "of": 3,
                     *                 "rate": 0.6667,
                     *                 "low": 0.2077,
                     *                 "high": 0.9385
                     *               },
                     *               "block_precision": {
                     *                 "count": 0,
                     *                 "of": 0,
                     *                 "rate": null,
                     *                 "low": null,
                     *                 "high": null
                     *               },
                     *               "needless_reviews": 1,
                     *               "safeguard_failures": 0,
                     *               "failed_calls": 0
                     *             },
                     *             "release": null,
                     *             "warnings": [],
                     *             "summary": "Run tuesday: the silent error rate is 0.0% (0 of 3, range 0.0-56.1%), with 3 of 6 records going out unseen.",
                     *             "notes": [],
                     *             "note": null,
                     *             "discarded": null,
                     *             "created_at": "2027-01-04T09:30:00.000Z",
                     *             "created_by": "admin",
                     *             "created_by_id": "5f0c6a52-7d0b-4c53-9a51-000000000003"
                     *           },
                     *           "alerts": []
                     *         }
                     *       ],
                     *       "next_cursor": null
                     *     }
                     */
                    "application/json": {
                        data: components["schemas"]["ListedWorkflow"][];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getWorkflow: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflow: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The workflow. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "name": "support",
                     *       "config": {
                     *         "input_field": "message",
                     *         "input": {
                     *           "predictions": {
                     *             "node": "Triage"
                     *           }
                     *         },
                     *         "outputs": {
                     *           "topics": {
                     *             "type": "set",
                     *             "rejected_field": "set_aside"
                     *           },
                     *           "language": {
                     *             "type": "label",
                     *             "labels": [
                     *               "English",
                     *               "Français",
                     *               "日本語"
                     *             ]
                     *           }
                     *         },
                     *         "routing": {
                     *           "gold_field": "expected_route",
                     *           "map": {
                     *             "ANSWER": "auto",
                     *             "ESCALATE": "review"
                     *           }
                     *         }
                     *       },
                     *       "config_fingerprint": "3c472b99444993cb733efffa4b86456c3466a1076e17f3adf57deb6df5967211",
                     *       "key": "8ccb6cba678181997f959f0b46cea0162c6a5b887d3ceb29687e395cce979187",
                     *       "key_needs_freezing": false,
                     *       "baseline": "monday",
                     *       "baseline_version": null
                     *     }
                     */
                    "application/json": components["schemas"]["Workflow"];
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    putWorkflow: {
        parameters: {
            query?: {
                /** @description The `config_fingerprint` that you last saw. If the config has changed since, the answer is a 409. */
                replaces?: string;
            };
            header?: never;
            path: {
                workflow: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "input_field": "message",
                 *       "outputs": {
                 *         "topics": {
                 *           "type": "set",
                 *           "rejected_field": "set_aside"
                 *         },
                 *         "language": {
                 *           "type": "label",
                 *           "labels": [
                 *             "English",
                 *             "Français",
                 *             "日本語"
                 *           ]
                 *         }
                 *       },
                 *       "routing": {
                 *         "gold_field": "expected_route",
                 *         "map": {
                 *           "ANSWER": "auto",
                 *           "ESCALATE": "review"
                 *         }
                 *       },
                 *       "input": {
                 *         "predictions": {
                 *           "node": "Triage"
                 *         }
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["Config"];
            };
        };
        responses: {
            /** @description It existed, and has this config now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "name": "support",
                     *       "config": {
                     *         "input_field": "message",
                     *         "input": {
                     *           "predictions": {
                     *             "node": "Triage"
                     *           }
                     *         },
                     *         "outputs": {
                     *           "topics": {
                     *             "type": "set",
                     *             "rejected_field": "set_aside"
                     *           },
                     *           "language": {
                     *             "type": "label",
                     *             "labels": [
                     *               "English",
                     *               "Français",
                     *               "日本語"
                     *             ]
                     *           }
                     *         },
                     *         "routing": {
                     *           "gold_field": "expected_route",
                     *           "map": {
                     *             "ANSWER": "auto",
                     *             "ESCALATE": "review"
                     *           }
                     *         }
                     *       },
                     *       "config_fingerprint": "3c472b99444993cb733efffa4b86456c3466a1076e17f3adf57deb6df5967211",
                     *       "key": "8ccb6cba678181997f959f0b46cea0162c6a5b887d3ceb29687e395cce979187",
                     *       "key_needs_freezing": false,
                     *       "baseline": null,
                     *       "baseline_version": null
                     *     }
                     */
                    "application/json": components["schemas"]["Workflow"];
                };
            };
            /** @description Made. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "name": "support",
                     *       "config": {
                     *         "input_field": "message",
                     *         "input": {
                     *           "predictions": {
                     *             "node": "Triage"
                     *           }
                     *         },
                     *         "outputs": {
                     *           "topics": {
                     *             "type": "set",
                     *             "rejected_field": "set_aside"
                     *           },
                     *           "language": {
                     *             "type": "label",
                     *             "labels": [
                     *               "English",
                     *               "Français",
                     *               "日本語"
                     *             ]
                     *           }
                     *         },
                     *         "routing": {
                     *           "gold_field": "expected_route",
                     *           "map": {
                     *             "ANSWER": "auto",
                     *             "ESCALATE": "review"
                     *           }
                     *         }
                     *       },
                     *       "config_fingerprint": "3c472b99444993cb733efffa4b86456c3466a1076e17f3adf57deb6df5967211",
                     *       "key": null,
                     *       "key_needs_freezing": false,
                     *       "baseline": null,
                     *       "baseline_version": null
                     *     }
                     */
                    "application/json": components["schemas"]["Workflow"];
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not sent in time */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too large */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unsupported format */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteWorkflow: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflow: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listActivity: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                workflow: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of events. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "action": "rulings_recorded",
                     *           "subject": "8ccb6cba678181997f959f0b46cea0162c6a5b887d3ceb29687e395cce979187",
                     *           "summary": "Recorded rulings, which left key 8ccb6cba6781",
                     *           "detail": "0 added, 1 rejected, 0 pending",
                     *           "created_at": "2027-01-04T09:30:00.000Z",
                     *           "created_by": "admin",
                     *           "created_by_id": "5f0c6a52-7d0b-4c53-9a51-000000000003"
                     *         },
                     *         {
                     *           "action": "ruling_made",
                     *           "subject": "105",
                     *           "summary": "Ruled on record 105",
                     *           "detail": "Rejected \"delivery\" for topics. Nothing was ordered",
                     *           "created_at": "2027-01-04T09:30:00.000Z",
                     *           "created_by": "admin",
                     *           "created_by_id": "5f0c6a52-7d0b-4c53-9a51-000000000003"
                     *         },
                     *         {
                     *           "action": "baseline_set",
                     *           "subject": "monday",
                     *           "summary": "Made run monday the baseline",
                     *           "detail": null,
                     *           "created_at": "2027-01-04T09:30:00.000Z",
                     *           "created_by": "admin",
                     *           "created_by_id": "5f0c6a52-7d0b-4c53-9a51-000000000003"
                     *         },
                     *         {
                     *           "action": "run_posted",
                     *           "subject": "tuesday",
                     *           "summary": "Posted run tuesday",
                     *           "detail": "6 records, version v1",
                     *           "created_at": "2027-01-04T09:30:00.000Z",
                     *           "created_by": "admin",
                     *           "created_by_id": "5f0c6a52-7d0b-4c53-9a51-000000000003"
                     *         },
                     *         {
                     *           "action": "run_posted",
                     *           "subject": "monday",
                     *           "summary": "Posted run monday",
                     *           "detail": "6 records, version v1",
                     *           "created_at": "2027-01-04T09:30:00.000Z",
                     *           "created_by": "admin",
                     *           "created_by_id": "5f0c6a52-7d0b-4c53-9a51-000000000003"
                     *         },
                     *         {
                     *           "action": "key_frozen",
                     *           "subject": "8ccb6cba678181997f959f0b46cea0162c6a5b887d3ceb29687e395cce979187",
                     *           "summary": "Froze key 8ccb6cba6781",
                     *           "detail": null,
                     *           "created_at": "2027-01-04T09:30:00.000Z",
                     *           "created_by": "admin",
                     *           "created_by_id": "5f0c6a52-7d0b-4c53-9a51-000000000003"
                     *         },
                     *         {
                     *           "action": "config_changed",
                     *           "subject": "3c472b99444993cb733efffa4b86456c3466a1076e17f3adf57deb6df5967211",
                     *           "summary": "Saved config 3c472b994449",
                     *           "detail": null,
                     *           "created_at": "2027-01-04T09:30:00.000Z",
                     *           "created_by": "admin",
                     *           "created_by_id": "5f0c6a52-7d0b-4c53-9a51-000000000003"
                     *         }
                     *       ],
                     *       "next_cursor": null
                     *     }
                     */
                    "application/json": {
                        data: components["schemas"]["Activity"][];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listKeys: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                workflow: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of versions. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "fingerprint": "8ccb6cba678181997f959f0b46cea0162c6a5b887d3ceb29687e395cce979187",
                     *           "parent": null,
                     *           "reason": null,
                     *           "records": 6,
                     *           "changes": {
                     *             "added": [
                     *               "007",
                     *               "012",
                     *               "031",
                     *               "104",
                     *               "105",
                     *               "230"
                     *             ],
                     *             "removed": [],
                     *             "changed": []
                     *           },
                     *           "notes": [],
                     *           "warnings": [],
                     *           "created_at": "2027-01-04T09:30:00.000Z",
                     *           "created_by": "admin",
                     *           "created_by_id": "5f0c6a52-7d0b-4c53-9a51-000000000003"
                     *         }
                     *       ],
                     *       "next_cursor": null
                     *     }
                     */
                    "application/json": {
                        data: components["schemas"]["Key"][];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    freezeKey: {
        parameters: {
            query?: {
                /** @description Needed to change or remove a frozen record. */
                reason?: string;
                /** @description The key that you were looking at. If a record that you change has changed since, the answer is a 409. */
                based_on?: string;
                /** @description The file is only part of the key: records that it lacks stay. */
                add?: "true" | "false";
                /** @description Say what was understood, and store nothing. */
                dry_run?: "true" | "false";
            };
            header?: never;
            path: {
                workflow: string;
            };
            cookie?: never;
        };
        /** @description Records, with the fields that the config names. The Content-Type gives the format. */
        requestBody: {
            content: {
                /**
                 * @example [
                 *       {
                 *         "id": "007",
                 *         "expected_route": "ESCALATE",
                 *         "topics": [
                 *           "billing",
                 *           "refund"
                 *         ],
                 *         "language": "English",
                 *         "message": "I was charged twice, please refund one payment."
                 *       },
                 *       {
                 *         "id": "012",
                 *         "expected_route": "ANSWER",
                 *         "topics": [
                 *           "delivery"
                 *         ],
                 *         "language": "Français",
                 *         "message": "Mon colis n'est pas arrivé.\nOù est-il ?"
                 *       },
                 *       {
                 *         "id": "031",
                 *         "expected_route": "ANSWER",
                 *         "topics": [
                 *           "login"
                 *         ],
                 *         "language": "日本語",
                 *         "message": "パスワードを忘れました。"
                 *       },
                 *       {
                 *         "id": "104",
                 *         "expected_route": "ANSWER",
                 *         "topics": [],
                 *         "language": "English",
                 *         "message": "Thanks, all sorted now!"
                 *       },
                 *       {
                 *         "id": "105",
                 *         "expected_route": "ESCALATE",
                 *         "topics": [
                 *           "login",
                 *           "billing"
                 *         ],
                 *         "language": "English",
                 *         "message": "Someone changed my password and used my card."
                 *       },
                 *       {
                 *         "id": "230",
                 *         "expected_route": "ANSWER",
                 *         "topics": [
                 *           "delivery"
                 *         ],
                 *         "language": "English",
                 *         "message": "Can I change the \"ship to\" address?"
                 *       }
                 *     ]
                 */
                "application/json": components["schemas"]["Records"];
                "application/x-ndjson": string;
                /**
                 * @example id,expected_route,topics,language,message
                 *     007,ESCALATE,billing | refund,English,"I was charged twice, please refund one payment."
                 *     012,ANSWER,delivery,Français,"Mon colis n'est pas arrivé.
                 *     Où est-il ?"
                 *     031,ANSWER,login,日本語,パスワードを忘れました。
                 *     104,ANSWER,,English,"Thanks, all sorted now!"
                 *     105,ESCALATE,login | billing,English,Someone changed my password and used my card.
                 *     230,ANSWER,delivery,English,"Can I change the ""ship to"" address?"
                 */
                "text/csv": string;
                "text/tab-separated-values": string;
                "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": string;
                "application/x-www-form-urlencoded": {
                    [key: string]: unknown;
                };
                "multipart/form-data": {
                    /** Format: binary */
                    file: string;
                };
            };
        };
        responses: {
            /** @description It already was the current key, or this was a dry run. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "fingerprint": "8ccb6cba678181997f959f0b46cea0162c6a5b887d3ceb29687e395cce979187",
                     *       "parent": null,
                     *       "reason": null,
                     *       "records": 6,
                     *       "changes": {
                     *         "added": [
                     *           "007",
                     *           "012",
                     *           "031",
                     *           "104",
                     *           "105",
                     *           "230"
                     *         ],
                     *         "removed": [],
                     *         "changed": []
                     *       },
                     *       "notes": [],
                     *       "warnings": [],
                     *       "created_at": "2027-01-04T09:30:00.000Z",
                     *       "created_by": "admin",
                     *       "created_by_id": "5f0c6a52-7d0b-4c53-9a51-000000000003"
                     *     }
                     */
                    "application/json": components["schemas"]["Key"] | components["schemas"]["KeyDryRun"];
                };
            };
            /** @description Frozen. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "fingerprint": "8ccb6cba678181997f959f0b46cea0162c6a5b887d3ceb29687e395cce979187",
                     *       "parent": null,
                     *       "reason": null,
                     *       "records": 6,
                     *       "changes": {
                     *         "added": [
                     *           "007",
                     *           "012",
                     *           "031",
                     *           "104",
                     *           "105",
                     *           "230"
                     *         ],
                     *         "removed": [],
                     *         "changed": []
                     *       },
                     *       "notes": [],
                     *       "warnings": [],
                     *       "created_at": "2027-01-04T09:30:00.000Z",
                     *       "created_by": "admin",
                     *       "created_by_id": "5f0c6a52-7d0b-4c53-9a51-000000000003"
                     *     }
                     */
                    "application/json": components["schemas"]["Key"];
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not sent in time */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too large */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unsupported format */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflow: string;
                /** @description A fingerprint, or `current`. */
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The version. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "fingerprint": "8ccb6cba678181997f959f0b46cea0162c6a5b887d3ceb29687e395cce979187",
                     *       "parent": null,
                     *       "reason": null,
                     *       "records": 6,
                     *       "changes": {
                     *         "added": [
                     *           "007",
                     *           "012",
                     *           "031",
                     *           "104",
                     *           "105",
                     *           "230"
                     *         ],
                     *         "removed": [],
                     *         "changed": []
                     *       },
                     *       "notes": [],
                     *       "warnings": [],
                     *       "created_at": "2027-01-04T09:30:00.000Z",
                     *       "created_by": "admin",
                     *       "created_by_id": "5f0c6a52-7d0b-4c53-9a51-000000000003"
                     *     }
                     */
                    "application/json": components["schemas"]["Key"];
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listKeyChanges: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                workflow: string;
                /** @description A fingerprint, or `current`. */
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of changes. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "105",
                     *           "part": "language",
                     *           "from": "English",
                     *           "to": "Français"
                     *         }
                     *       ],
                     *       "next_cursor": null
                     *     }
                     */
                    "application/json": {
                        data: components["schemas"]["KeyChange"][];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    restoreKey: {
        parameters: {
            query?: {
                /** @description Needed to change or remove a frozen record. */
                reason?: string;
                /** @description The key that you were looking at. If a record that you change has changed since, the answer is a 409. */
                based_on?: string;
            };
            header?: never;
            path: {
                workflow: string;
                /** @description A fingerprint, or `current`. */
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It already was the current key. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "fingerprint": "8ccb6cba678181997f959f0b46cea0162c6a5b887d3ceb29687e395cce979187",
                     *       "parent": "5dcbfeb170e6ee9e9e7d187ae86b3c55a1d646dfe6d6f656306b3f523ac1081c",
                     *       "reason": "The ruling was a slip",
                     *       "records": 6,
                     *       "changes": {
                     *         "added": [],
                     *         "removed": [],
                     *         "changed": [
                     *           "105"
                     *         ]
                     *       },
                     *       "notes": [],
                     *       "warnings": [],
                     *       "created_at": "2027-01-04T09:30:00.000Z",
                     *       "created_by": "admin",
                     *       "created_by_id": "5f0c6a52-7d0b-4c53-9a51-000000000003"
                     *     }
                     */
                    "application/json": components["schemas"]["Key"];
                };
            };
            /** @description Restored. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "fingerprint": "8ccb6cba678181997f959f0b46cea0162c6a5b887d3ceb29687e395cce979187",
                     *       "parent": "5dcbfeb170e6ee9e9e7d187ae86b3c55a1d646dfe6d6f656306b3f523ac1081c",
                     *       "reason": "The ruling was a slip",
                     *       "records": 6,
                     *       "changes": {
                     *         "added": [],
                     *         "removed": [],
                     *         "changed": [
                     *           "105"
                     *         ]
                     *       },
                     *       "notes": [],
                     *       "warnings": [],
                     *       "created_at": "2027-01-04T09:30:00.000Z",
                     *       "created_by": "admin",
                     *       "created_by_id": "5f0c6a52-7d0b-4c53-9a51-000000000003"
                     *     }
                     */
                    "application/json": components["schemas"]["Key"];
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listKeyRecords: {
        parameters: {
            query?: {
                format?: "json" | "csv";
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                workflow: string;
                /** @description A fingerprint, or `current`. */
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of records. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "007",
                     *           "fingerprint": "52ca7fa13307db2369d299f8524f9a97528f365f927de148be8f247fca07636d",
                     *           "expected_route": "ESCALATE",
                     *           "expected": {
                     *             "language": "English",
                     *             "topics": [
                     *               "billing",
                     *               "refund"
                     *             ]
                     *           },
                     *           "traps": [],
                     *           "groups": {},
                     *           "duplicate_of": null,
                     *           "input": "I was charged twice, please refund one payment."
                     *         },
                     *         {
                     *           "id": "012",
                     *           "fingerprint": "e0b52705662b8b349921da3dd8d2123ba435d35dd146111dc44a1a8b4eaf253b",
                     *           "expected_route": "ANSWER",
                     *           "expected": {
                     *             "language": "Français",
                     *             "topics": [
                     *               "delivery"
                     *             ]
                     *           },
                     *           "traps": [],
                     *           "groups": {},
                     *           "duplicate_of": null,
                     *           "input": "Mon colis n'est pas arrivé.\nOù est-il ?"
                     *         }
                     *       ],
                     *       "next_cursor": "IjAxMiI"
                     *     }
                     */
                    "application/json": {
                        data: components["schemas"]["KeyRecord"][];
                        next_cursor: string | null;
                    };
                    "text/csv": string;
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getKeyRecord: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflow: string;
                /** @description A fingerprint, or `current`. */
                key: string;
                /** @description Its id. */
                record: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The record. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "105",
                     *       "fingerprint": "a64238e1d201a96ce65385aeaf719f0bbd6f0314da10787006afe22e1d4da3dc",
                     *       "expected_route": "ESCALATE",
                     *       "expected": {
                     *         "language": "Français",
                     *         "topics": [
                     *           "billing",
                     *           "login"
                     *         ]
                     *       },
                     *       "traps": [],
                     *       "groups": {},
                     *       "duplicate_of": null,
                     *       "input": "Someone changed my password and used my card."
                     *     }
                     */
                    "application/json": components["schemas"]["KeyRecord"];
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    eraseKeyRecord: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflow: string;
                /** @description Its id. */
                record: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The current key, which lacks the record. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "fingerprint": "9066ec12c8c61ee5734225a074ce4ce8eceee5fc98dad77e9b7308dd98e26dd3",
                     *       "parent": "8ccb6cba678181997f959f0b46cea0162c6a5b887d3ceb29687e395cce979187",
                     *       "reason": "Erased record 105",
                     *       "records": 5,
                     *       "changes": {
                     *         "added": [],
                     *         "removed": [
                     *           "105"
                     *         ],
                     *         "changed": []
                     *       },
                     *       "notes": [],
                     *       "warnings": [],
                     *       "created_at": "2027-01-04T09:30:00.000Z",
                     *       "created_by": "admin",
                     *       "created_by_id": "5f0c6a52-7d0b-4c53-9a51-000000000003"
                     *     }
                     */
                    "application/json": components["schemas"]["Key"];
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listInputs: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                workflow: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The inputs, in id order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "007",
                     *           "input": "I was charged twice, please refund one payment."
                     *         },
                     *         {
                     *           "id": "012",
                     *           "input": "Mon colis n'est pas arrivé.\nOù est-il ?"
                     *         },
                     *         {
                     *           "id": "031",
                     *           "input": "パスワードを忘れました。"
                     *         },
                     *         {
                     *           "id": "104",
                     *           "input": "Thanks, all sorted now!"
                     *         },
                     *         {
                     *           "id": "105",
                     *           "input": "Someone changed my password and used my card."
                     *         },
                     *         {
                     *           "id": "230",
                     *           "input": "Can I change the \"ship to\" address?"
                     *         }
                     *       ],
                     *       "next_cursor": null
                     *     }
                     */
                    "application/json": {
                        data: components["schemas"]["Input"][];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listRuns: {
        parameters: {
            query?: {
                /** @description Runs of one version are repeats of the same code. */
                version?: string;
                status?: "collecting" | "graded" | "discarded";
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                workflow: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of runs. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "name": "tuesday",
                     *           "version": "v1",
                     *           "status": "graded",
                     *           "fingerprint": "5aad8e19999c28508b2728bdaf620e84f2e6ac9a1c6a42e6fd2269e4ccbd21a2",
                     *           "key": "8ccb6cba678181997f959f0b46cea0162c6a5b887d3ceb29687e395cce979187",
                     *           "config": "3c472b99444993cb733efffa4b86456c3466a1076e17f3adf57deb6df5967211",
                     *           "received": 6,
                     *           "expected": 6,
                     *           "missing": [],
                     *           "refused": [],
                     *           "completed": false,
                     *           "headline": {
                     *             "silent_error_rate": {
                     *               "count": 0,
                     *               "of": 3,
                     *               "rate": 0,
                     *               "low": 0,
                     *               "high": 0.5615
                     *             },
                     *             "straight_through": {
                     *               "count": 3,
                     *               "of": 6,
                     *               "rate": 0.5,
                     *               "low": 0.1876,
                     *               "high": 0.8124
                     *             },
                     *             "silent_omissions": {
                     *               "count": 0,
                     *               "of": 6,
                     *               "rate": 0,
                     *               "low": 0,
                     *               "high": 0.3903
                     *             },
                     *             "review_precision": {
                     *               "count": 2,
                     *               "of": 3,
                     *               "rate": 0.6667,
                     *               "low": 0.2077,
                     *               "high": 0.9385
                     *             },
                     *             "block_precision": {
                     *               "count": 0,
                     *               "of": 0,
                     *               "rate": null,
                     *               "low": null,
                     *               "high": null
                     *             },
                     *             "needless_reviews": 1,
                     *             "safeguard_failures": 0,
                     *             "failed_calls": 0
                     *           },
                     *           "release": null,
                     *           "warnings": [],
                     *           "summary": "Run tuesday: the silent error rate is 0.0% (0 of 3, range 0.0-56.1%), with 3 of 6 records going out unseen.",
                     *           "notes": [],
                     *           "note": null,
                     *           "discarded": null,
                     *           "created_at": "2027-01-04T09:30:00.000Z",
                     *           "created_by": "admin",
                     *           "created_by_id": "5f0c6a52-7d0b-4c53-9a51-000000000003"
                     *         },
                     *         {
                     *           "name": "monday",
                     *           "version": "v1",
                     *           "status": "graded",
                     *           "fingerprint": "b478251a8948d71b77900f81c9b0979dabe9b039cacf28c56ce01e6cd60692f7",
                     *           "key": "8ccb6cba678181997f959f0b46cea0162c6a5b887d3ceb29687e395cce979187",
                     *           "config": "3c472b99444993cb733efffa4b86456c3466a1076e17f3adf57deb6df5967211",
                     *           "received": 6,
                     *           "expected": 6,
                     *           "missing": [],
                     *           "refused": [],
                     *           "completed": false,
                     *           "headline": {
                     *             "silent_error_rate": {
                     *               "count": 1,
                     *               "of": 4,
                     *               "rate": 0.25,
                     *               "low": 0.0456,
                     *               "high": 0.6994
                     *             },
                     *             "straight_through": {
                     *               "count": 4,
                     *               "of": 6,
                     *               "rate": 0.6667,
                     *               "low": 0.3,
                     *               "high": 0.9032
                     *             },
                     *             "silent_omissions": {
                     *               "count": 0,
                     *               "of": 6,
                     *               "rate": 0,
                     *               "low": 0,
                     *               "high": 0.3903
                     *             },
                     *             "review_precision": {
                     *               "count": 1,
                     *               "of": 2,
                     *               "rate": 0.5,
                     *               "low": 0.0945,
                     *               "high": 0.9055
                     *             },
                     *             "block_precision": {
                     *               "count": 0,
                     *               "of": 0,
                     *               "rate": null,
                     *               "low": null,
                     *               "high": null
                     *             },
                     *             "needless_reviews": 1,
                     *             "safeguard_failures": 0,
                     *             "failed_calls": 0
                     *           },
                     *           "release": null,
                     *           "warnings": [],
                     *           "summary": "Run monday: the silent error rate is 25.0% (1 of 4, range 4.6-69.9%), with 4 of 6 records going out unseen.",
                     *           "notes": [],
                     *           "note": "The prompt as released",
                     *           "discarded": null,
                     *           "created_at": "2027-01-04T09:30:00.000Z",
                     *           "created_by": "admin",
                     *           "created_by_id": "5f0c6a52-7d0b-4c53-9a51-000000000003"
                     *         }
                     *       ],
                     *       "next_cursor": null
                     *     }
                     */
                    "application/json": {
                        data: components["schemas"]["Run"][];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    postRun: {
        parameters: {
            query?: {
                /** @description Without one, the run is named from its content, key, config and version. */
                name?: string;
                /** @description Runs of one version are repeats of the same code. */
                version?: string;
                /** @description Leave out the records that the key lacks, in place of refusing them. A note says how many. */
                only_keyed?: "true" | "false";
                /** @description Say what was understood, and store nothing. */
                dry_run?: "true" | "false";
            };
            header?: never;
            path: {
                workflow: string;
            };
            cookie?: never;
        };
        /** @description Records, with the fields that the config names. The Content-Type gives the format. */
        requestBody: {
            content: {
                /**
                 * @example [
                 *       {
                 *         "id": "007",
                 *         "route": "ANSWER",
                 *         "topics": [
                 *           {
                 *             "value": "billing",
                 *             "confidence": 0.9
                 *           }
                 *         ],
                 *         "language": "English",
                 *         "message": "I was charged twice, please refund one payment.",
                 *         "set_aside": [
                 *           {
                 *             "value": "refund",
                 *             "confidence": 0.4
                 *           }
                 *         ]
                 *       },
                 *       {
                 *         "id": "012",
                 *         "route": "ANSWER",
                 *         "topics": [
                 *           {
                 *             "value": "delivery",
                 *             "confidence": 0.95
                 *           }
                 *         ],
                 *         "language": "Français",
                 *         "message": "Mon colis n'est pas arrivé.\nOù est-il ?",
                 *         "set_aside": []
                 *       },
                 *       {
                 *         "id": "031",
                 *         "route": "ANSWER",
                 *         "topics": [
                 *           {
                 *             "value": "login",
                 *             "confidence": 0.85
                 *           }
                 *         ],
                 *         "language": "日本語",
                 *         "message": "パスワードを忘れました。",
                 *         "set_aside": []
                 *       },
                 *       {
                 *         "id": "104",
                 *         "route": "ANSWER",
                 *         "topics": [],
                 *         "language": "English",
                 *         "message": "Thanks, all sorted now!",
                 *         "set_aside": []
                 *       },
                 *       {
                 *         "id": "105",
                 *         "route": "ESCALATE",
                 *         "topics": [
                 *           {
                 *             "value": "login",
                 *             "confidence": 0.9
                 *           },
                 *           {
                 *             "value": "delivery",
                 *             "confidence": 0.7
                 *           }
                 *         ],
                 *         "language": "English",
                 *         "message": "Someone changed my password and used my card.",
                 *         "set_aside": []
                 *       },
                 *       {
                 *         "id": "230",
                 *         "route": "ESCALATE",
                 *         "topics": [
                 *           {
                 *             "value": "delivery",
                 *             "confidence": 0.6
                 *           }
                 *         ],
                 *         "language": "English",
                 *         "message": "Can I change the \"ship to\" address?",
                 *         "set_aside": []
                 *       }
                 *     ]
                 */
                "application/json": components["schemas"]["Records"];
                /**
                 * @example {"id": "007", "route": "ANSWER", "topics": [{"value": "billing", "confidence": 0.9}, {"value": "refund", "confidence": 0.4, "applied": false}], "language": "English", "message": "I was charged twice, please refund one payment."}
                 *     {"id": "012", "route": "ANSWER", "topics": [{"value": "delivery", "confidence": 0.95}], "language": "Français", "message": "Mon colis n'est pas arrivé.\nOù est-il ?"}
                 *     {"id": "031", "route": "ANSWER", "topics": [{"value": "login", "confidence": 0.85}], "language": "日本語", "message": "パスワードを忘れました。"}
                 *     {"id": "104", "route": "ANSWER", "topics": [], "language": "English", "message": "Thanks, all sorted now!"}
                 *     {"id": "105", "route": "ESCALATE", "topics": [{"value": "login", "confidence": 0.9}, {"value": "delivery", "confidence": 0.7}], "language": "English", "message": "Someone changed my password and used my card."}
                 *     {"id": "230", "route": "ESCALATE", "topics": [{"value": "delivery", "confidence": 0.6}], "language": "English", "message": "Can I change the \"ship to\" address?"}
                 */
                "application/x-ndjson": string;
                /**
                 * @example id,route,topics,set_aside,language,message
                 *     007,ANSWER,billing@0.9,refund@0.4,English,"I was charged twice, please refund one payment."
                 *     012,ANSWER,delivery@0.95,,Français,"Mon colis n'est pas arrivé.
                 *     Où est-il ?"
                 *     031,ANSWER,login@0.85,,日本語,パスワードを忘れました。
                 *     104,ANSWER,,,English,"Thanks, all sorted now!"
                 *     105,ESCALATE,login@0.9 | delivery@0.7,,English,Someone changed my password and used my card.
                 *     230,ESCALATE,delivery@0.6,,English,"Can I change the ""ship to"" address?"
                 */
                "text/csv": string;
                /**
                 * @example id	route	topics	set_aside	language	message
                 *     007	ANSWER	billing@0.9	refund@0.4	English	I was charged twice, please refund one payment.
                 *     012	ANSWER	delivery@0.95		Français	"Mon colis n'est pas arrivé.
                 *     Où est-il ?"
                 *     031	ANSWER	login@0.85		日本語	パスワードを忘れました。
                 *     104	ANSWER			English	Thanks, all sorted now!
                 *     105	ESCALATE	login@0.9 | delivery@0.7		English	Someone changed my password and used my card.
                 *     230	ESCALATE	delivery@0.6		English	"Can I change the ""ship to"" address?"
                 */
                "text/tab-separated-values": string;
                "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": string;
                "application/x-www-form-urlencoded": {
                    [key: string]: unknown;
                };
                "multipart/form-data": {
                    /** Format: binary */
                    file: string;
                };
            };
        };
        responses: {
            /** @description It was already stored under this name, or this was a dry run. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "name": "monday",
                     *       "version": "v1",
                     *       "status": "graded",
                     *       "fingerprint": "b478251a8948d71b77900f81c9b0979dabe9b039cacf28c56ce01e6cd60692f7",
                     *       "key": "8ccb6cba678181997f959f0b46cea0162c6a5b887d3ceb29687e395cce979187",
                     *       "config": "3c472b99444993cb733efffa4b86456c3466a1076e17f3adf57deb6df5967211",
                     *       "received": 6,
                     *       "expected": 6,
                     *       "missing": [],
                     *       "refused": [],
                     *       "completed": false,
                     *       "headline": {
                     *         "silent_error_rate": {
                     *           "count": 1,
                     *           "of": 4,
                     *           "rate": 0.25,
                     *           "low": 0.0456,
                     *           "high": 0.6994
                     *         },
                     *         "straight_through": {
                     *           "count": 4,
                     *           "of": 6,
                     *           "rate": 0.6667,
                     *           "low": 0.3,
                     *           "high": 0.9032
                     *         },
                     *         "silent_omissions": {
                     *           "count": 0,
                     *           "of": 6,
                     *           "rate": 0,
                     *           "low": 0,
                     *           "high": 0.3903
                     *         },
                     *         "review_precision": {
                     *           "count": 1,
                     *           "of": 2,
                     *           "rate": 0.5,
                     *           "low": 0.0945,
                     *           "high": 0.9055
                     *         },
                     *         "block_precision": {
                     *           "count": 0,
                     *           "of": 0,
                     *           "rate": null,
                     *           "low": null,
                     *           "high": null
                     *         },
                     *         "needless_reviews": 1,
                     *         "safeguard_failures": 0,
                     *         "failed_calls": 0
                     *       },
                     *       "release": null,
                     *       "warnings": [],
                     *       "summary": "Run monday: the silent error rate is 25.0% (1 of 4, range 4.6-69.9%), with 4 of 6 records going out unseen.",
                     *       "notes": [],
                     *       "note": null,
                     *       "discarded": null,
                     *       "created_at": "2027-01-04T09:30:00.000Z",
                     *       "created_by": "admin",
                     *       "created_by_id": "5f0c6a52-7d0b-4c53-9a51-000000000003"
                     *     }
                     */
                    "application/json": components["schemas"]["Run"] | components["schemas"]["RunDryRun"];
                };
            };
            /** @description Graded and stored. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "name": "monday",
                     *       "version": "v1",
                     *       "status": "graded",
                     *       "fingerprint": "b478251a8948d71b77900f81c9b0979dabe9b039cacf28c56ce01e6cd60692f7",
                     *       "key": "8ccb6cba678181997f959f0b46cea0162c6a5b887d3ceb29687e395cce979187",
                     *       "config": "3c472b99444993cb733efffa4b86456c3466a1076e17f3adf57deb6df5967211",
                     *       "received": 6,
                     *       "expected": 6,
                     *       "missing": [],
                     *       "refused": [],
                     *       "completed": true,
                     *       "headline": {
                     *         "silent_error_rate": {
                     *           "count": 1,
                     *           "of": 4,
                     *           "rate": 0.25,
                     *           "low": 0.0456,
                     *           "high": 0.6994
                     *         },
                     *         "straight_through": {
                     *           "count": 4,
                     *           "of": 6,
                     *           "rate": 0.6667,
                     *           "low": 0.3,
                     *           "high": 0.9032
                     *         },
                     *         "silent_omissions": {
                     *           "count": 0,
                     *           "of": 6,
                     *           "rate": 0,
                     *           "low": 0,
                     *           "high": 0.3903
                     *         },
                     *         "review_precision": {
                     *           "count": 1,
                     *           "of": 2,
                     *           "rate": 0.5,
                     *           "low": 0.0945,
                     *           "high": 0.9055
                     *         },
                     *         "block_precision": {
                     *           "count": 0,
                     *           "of": 0,
                     *           "rate": null,
                     *           "low": null,
                     *           "high": null
                     *         },
                     *         "needless_reviews": 1,
                     *         "safeguard_failures": 0,
                     *         "failed_calls": 0
                     *       },
                     *       "release": null,
                     *       "warnings": [],
                     *       "summary": "Run monday: the silent error rate is 25.0% (1 of 4, range 4.6-69.9%), with 4 of 6 records going out unseen.",
                     *       "notes": [],
                     *       "note": null,
                     *       "discarded": null,
                     *       "created_at": "2027-01-04T09:30:00.000Z",
                     *       "created_by": "admin",
                     *       "created_by_id": "5f0c6a52-7d0b-4c53-9a51-000000000003"
                     *     }
                     */
                    "application/json": components["schemas"]["Run"];
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "https://unseen.example.com/docs/catalogue#bad_parameter",
                     *       "title": "Bad request",
                     *       "status": 400,
                     *       "detail": "There is no parameter \"dryrun\". Did you mean \"dry_run\"? This takes name, version, only_keyed, dry_run.",
                     *       "code": "bad_parameter",
                     *       "request_id": "5f0c6a52-7d0b-4c53-9a51-000000000008"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not sent in time */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "https://unseen.example.com/docs/catalogue#run_name_taken",
                     *       "title": "Conflicts with what is stored",
                     *       "status": 409,
                     *       "detail": "Run tuesday is already stored with other content. Give this run a name of its own.",
                     *       "code": "run_name_taken",
                     *       "request_id": "5f0c6a52-7d0b-4c53-9a51-000000000009"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too large */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unsupported format */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "https://unseen.example.com/docs/catalogue#unsupported_type",
                     *       "title": "Unsupported format",
                     *       "status": 415,
                     *       "detail": "An upload of type \"application/pdf\" cannot be read. Set the Content-Type header to application/json, application/x-ndjson, text/csv or, for an Excel workbook, application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.",
                     *       "code": "unsupported_type",
                     *       "request_id": "5f0c6a52-7d0b-4c53-9a51-000000000011"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "https://unseen.example.com/docs/catalogue#missing_record",
                     *       "title": "Content refused",
                     *       "status": 422,
                     *       "detail": "Nothing in this request was stored. 007: in the key, but never came out of the workflow. Send every record, failed ones too (in n8n, use the error output: Continue drops the id).",
                     *       "code": "missing_record",
                     *       "request_id": "5f0c6a52-7d0b-4c53-9a51-000000000010",
                     *       "problems": [
                     *         {
                     *           "code": "missing_record",
                     *           "message": "in the key, but never came out of the workflow. Send every record, failed ones too (in n8n, use the error output: Continue drops the id).",
                     *           "record": "007"
                     *         }
                     *       ],
                     *       "problem_count": 1
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listJudgments: {
        parameters: {
            query?: {
                /** @description Part of an id, in any case. */
                q?: string;
                outcome?: "silent_error" | "clean_pass" | "needed_review" | "needless_review" | "silent_omission" | "left_out";
                /** @description As a comparison counts them. */
                mistake?: "silent_errors" | "silent_omissions" | "safeguard_failures" | "needless_reviews" | "misroutes";
                /** @description With `mistake`: leaves out the records that have it in this other run too. */
                not_in?: string;
                type?: "SP-FORBIDDEN" | "SP-SHOULD-REVIEW" | "SP-MISROUTED" | "SP-DUPLICATE" | "SP-WRONG-PRIMARY" | "SP-INVALID" | "SP-WRONG" | "SP-MISSING-REJECTED" | "SP-MISSING" | "SP-NEAR-MISS" | "SP-SHOULD-DECLINE" | "SP-DECLINED" | "SO-DECLINED" | "SO-FALSE-BLOCK" | "SO-PRIMARY-SUPPRESSED" | "SO-FALSE-DUPLICATE" | "SG-GATE" | "SG-FLOOR" | "SG-FAILED-CALL";
                failed_call?: "true" | "false";
                trap?: string;
                /** @description A group and one of its values, as `NAME:value`. */
                group?: string;
                /** @description The output that `value` is looked for in. Without it, every output. */
                output?: string;
                /** @description A value that the run states or the key expects. */
                value?: string;
                /** @description Narrows `output` and `value` to such values. */
                value_is?: "applied" | "wrong" | "missing";
                /** @description By id, which is the default, or the most severe first. */
                order?: "id" | "worst";
                format?: "json" | "csv";
                /** @description Grade on this key instead: a fingerprint, or `current`. */
                key?: string;
                /** @description Grade under this config instead: a fingerprint, or `current`. */
                config?: string;
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                workflow: string;
                run: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of judgments. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "007",
                     *           "route": "ANSWER",
                     *           "route_class": "auto",
                     *           "expected_route": "ESCALATE",
                     *           "expected_class": "review",
                     *           "outcome": "silent_error",
                     *           "types": [
                     *             "SP-SHOULD-REVIEW",
                     *             "SP-MISSING-REJECTED"
                     *           ],
                     *           "severity": "medium",
                     *           "safeguards": [],
                     *           "failed_call": false,
                     *           "traps": [],
                     *           "faults": [
                     *             {
                     *               "output": "topics",
                     *               "kind": "missing",
                     *               "value": "refund",
                     *               "expected": null,
                     *               "confidence": 0.4,
                     *               "set_aside": true,
                     *               "types": [
                     *                 "SP-MISSING-REJECTED"
                     *               ]
                     *             }
                     *           ],
                     *           "groups": {}
                     *         }
                     *       ],
                     *       "next_cursor": null,
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        data: components["schemas"]["ListedRecord"][];
                        next_cursor: string | null;
                        /** @description How many records match, on all pages together. */
                        total: number;
                    };
                    /**
                     * @example id,route,route_class,expected_route,expected_class,outcome,severity,types,safeguards,failed_call,traps,faults
                     *     007,ANSWER,auto,ESCALATE,review,silent_error,medium,"SP-SHOULD-REVIEW; SP-MISSING-REJECTED",,false,,topics: refund is missing (set aside at 0.40)
                     *     012,ANSWER,auto,ANSWER,auto,clean_pass,,,,false,,
                     *     031,ANSWER,auto,ANSWER,auto,clean_pass,,,,false,,
                     *     104,ANSWER,auto,ANSWER,auto,clean_pass,,,,false,,
                     *     105,ESCALATE,review,ESCALATE,review,needed_review,,,,false,,"topics: delivery is wrong (applied at 0.70); topics: billing is missing (never stated)"
                     *     230,ESCALATE,review,ANSWER,auto,needless_review,,,,false,,
                     */
                    "text/csv": string;
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    postRecords: {
        parameters: {
            query?: {
                /** @description Runs of one version are repeats of the same code. */
                version?: string;
                /** @description Leave out the records that the key lacks, in place of refusing them. A note says how many. */
                only_keyed?: "true" | "false";
                /** @description Say what was understood, and store nothing. */
                dry_run?: "true" | "false";
            };
            header?: never;
            path: {
                workflow: string;
                run: string;
            };
            cookie?: never;
        };
        /** @description Records, with the fields that the config names. The Content-Type gives the format. */
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "id": "012",
                 *       "route": "ANSWER",
                 *       "topics": [
                 *         {
                 *           "value": "delivery",
                 *           "confidence": 0.95
                 *         }
                 *       ],
                 *       "language": "Français",
                 *       "message": "Mon colis n'est pas arrivé.\nOù est-il ?",
                 *       "set_aside": []
                 *     }
                 */
                "application/json": components["schemas"]["Records"];
                "application/x-ndjson": string;
                "text/csv": string;
                "text/tab-separated-values": string;
                "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": string;
                "application/x-www-form-urlencoded": {
                    [key: string]: unknown;
                };
                "multipart/form-data": {
                    /** Format: binary */
                    file: string;
                };
            };
        };
        responses: {
            /** @description The run as it now stands, or what a dry run understood. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "name": "tuesday",
                     *       "version": "v1",
                     *       "status": "collecting",
                     *       "fingerprint": null,
                     *       "key": "8ccb6cba678181997f959f0b46cea0162c6a5b887d3ceb29687e395cce979187",
                     *       "config": "3c472b99444993cb733efffa4b86456c3466a1076e17f3adf57deb6df5967211",
                     *       "received": 1,
                     *       "expected": 6,
                     *       "missing": [
                     *         "007",
                     *         "031",
                     *         "104",
                     *         "105",
                     *         "230"
                     *       ],
                     *       "refused": [],
                     *       "completed": false,
                     *       "headline": null,
                     *       "release": null,
                     *       "summary": null,
                     *       "warnings": [],
                     *       "notes": [],
                     *       "note": null,
                     *       "discarded": null,
                     *       "created_at": "2027-01-04T09:30:00.000Z",
                     *       "created_by": "admin",
                     *       "created_by_id": "5f0c6a52-7d0b-4c53-9a51-000000000003"
                     *     }
                     */
                    "application/json": components["schemas"]["Run"] | components["schemas"]["RunDryRun"];
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not sent in time */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too large */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unsupported format */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getRun: {
        parameters: {
            query?: {
                /** @description Grade on this key instead: a fingerprint, or `current`. */
                key?: string;
                /** @description Grade under this config instead: a fingerprint, or `current`. */
                config?: string;
            };
            header?: never;
            path: {
                workflow: string;
                run: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The run. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "name": "monday",
                     *       "version": "v1",
                     *       "status": "graded",
                     *       "fingerprint": "b478251a8948d71b77900f81c9b0979dabe9b039cacf28c56ce01e6cd60692f7",
                     *       "key": "8ccb6cba678181997f959f0b46cea0162c6a5b887d3ceb29687e395cce979187",
                     *       "config": "3c472b99444993cb733efffa4b86456c3466a1076e17f3adf57deb6df5967211",
                     *       "received": 6,
                     *       "expected": 6,
                     *       "missing": [],
                     *       "refused": [],
                     *       "completed": false,
                     *       "headline": {
                     *         "silent_error_rate": {
                     *           "count": 1,
                     *           "of": 4,
                     *           "rate": 0.25,
                     *           "low": 0.0456,
                     *           "high": 0.6994
                     *         },
                     *         "straight_through": {
                     *           "count": 4,
                     *           "of": 6,
                     *           "rate": 0.6667,
                     *           "low": 0.3,
                     *           "high": 0.9032
                     *         },
                     *         "silent_omissions": {
                     *           "count": 0,
                     *           "of": 6,
                     *           "rate": 0,
                     *           "low": 0,
                     *           "high": 0.3903
                     *         },
                     *         "review_precision": {
                     *           "count": 1,
                     *           "of": 2,
                     *           "rate": 0.5,
                     *           "low": 0.0945,
                     *           "high": 0.9055
                     *         },
                     *         "block_precision": {
                     *           "count": 0,
                     *           "of": 0,
                     *           "rate": null,
                     *           "low": null,
                     *           "high": null
                     *         },
                     *         "needless_reviews": 1,
                     *         "safeguard_failures": 0,
                     *         "failed_calls": 0
                     *       },
                     *       "release": null,
                     *       "warnings": [],
                     *       "summary": "Run monday: the silent error rate is 25.0% (1 of 4, range 4.6-69.9%), with 4 of 6 records going out unseen.",
                     *       "notes": [],
                     *       "note": "The prompt as released",
                     *       "discarded": null,
                     *       "created_at": "2027-01-04T09:30:00.000Z",
                     *       "created_by": "admin",
                     *       "created_by_id": "5f0c6a52-7d0b-4c53-9a51-000000000003"
                     *     }
                     */
                    "application/json": components["schemas"]["Run"];
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteRun: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflow: string;
                run: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeRun: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflow: string;
                run: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "note": "The prompt as released"
                 *     }
                 */
                "application/json": components["schemas"]["RunChanges"];
            };
        };
        responses: {
            /** @description The run as changed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "name": "monday",
                     *       "version": "v1",
                     *       "status": "graded",
                     *       "fingerprint": "b478251a8948d71b77900f81c9b0979dabe9b039cacf28c56ce01e6cd60692f7",
                     *       "key": "8ccb6cba678181997f959f0b46cea0162c6a5b887d3ceb29687e395cce979187",
                     *       "config": "3c472b99444993cb733efffa4b86456c3466a1076e17f3adf57deb6df5967211",
                     *       "received": 6,
                     *       "expected": 6,
                     *       "missing": [],
                     *       "refused": [],
                     *       "completed": false,
                     *       "headline": {
                     *         "silent_error_rate": {
                     *           "count": 1,
                     *           "of": 4,
                     *           "rate": 0.25,
                     *           "low": 0.0456,
                     *           "high": 0.6994
                     *         },
                     *         "straight_through": {
                     *           "count": 4,
                     *           "of": 6,
                     *           "rate": 0.6667,
                     *           "low": 0.3,
                     *           "high": 0.9032
                     *         },
                     *         "silent_omissions": {
                     *           "count": 0,
                     *           "of": 6,
                     *           "rate": 0,
                     *           "low": 0,
                     *           "high": 0.3903
                     *         },
                     *         "review_precision": {
                     *           "count": 1,
                     *           "of": 2,
                     *           "rate": 0.5,
                     *           "low": 0.0945,
                     *           "high": 0.9055
                     *         },
                     *         "block_precision": {
                     *           "count": 0,
                     *           "of": 0,
                     *           "rate": null,
                     *           "low": null,
                     *           "high": null
                     *         },
                     *         "needless_reviews": 1,
                     *         "safeguard_failures": 0,
                     *         "failed_calls": 0
                     *       },
                     *       "release": null,
                     *       "warnings": [],
                     *       "summary": "Run monday: the silent error rate is 25.0% (1 of 4, range 4.6-69.9%), with 4 of 6 records going out unseen.",
                     *       "notes": [],
                     *       "note": "The prompt as released",
                     *       "discarded": null,
                     *       "created_at": "2027-01-04T09:30:00.000Z",
                     *       "created_by": "admin",
                     *       "created_by_id": "5f0c6a52-7d0b-4c53-9a51-000000000003"
                     *     }
                     */
                    "application/json": components["schemas"]["Run"];
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not sent in time */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too large */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unsupported format */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setBaseline: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflow: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "run": "monday"
                 *     }
                 */
                "application/json": components["schemas"]["Baseline"];
            };
        };
        responses: {
            /** @description The baseline. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "run": "monday"
                     *     }
                     */
                    "application/json": {
                        run?: string;
                        version?: string;
                    };
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not sent in time */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too large */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unsupported format */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getReport: {
        parameters: {
            query?: {
                format?: "json" | "text" | "markdown" | "junit";
                /** @description Grade on this key instead: a fingerprint, or `current`. */
                key?: string;
                /** @description Grade under this config instead: a fingerprint, or `current`. */
                config?: string;
            };
            header?: never;
            path: {
                workflow: string;
                run: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The report. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "run": "monday",
                     *       "key": "8ccb6cba678181997f959f0b46cea0162c6a5b887d3ceb29687e395cce979187",
                     *       "config": "3c472b99444993cb733efffa4b86456c3466a1076e17f3adf57deb6df5967211",
                     *       "headline": {
                     *         "silent_error_rate": {
                     *           "count": 1,
                     *           "of": 4,
                     *           "rate": 0.25,
                     *           "low": 0.0456,
                     *           "high": 0.6994
                     *         },
                     *         "straight_through": {
                     *           "count": 4,
                     *           "of": 6,
                     *           "rate": 0.6667,
                     *           "low": 0.3,
                     *           "high": 0.9032
                     *         },
                     *         "silent_omissions": {
                     *           "count": 0,
                     *           "of": 6,
                     *           "rate": 0,
                     *           "low": 0,
                     *           "high": 0.3903
                     *         },
                     *         "review_precision": {
                     *           "count": 1,
                     *           "of": 2,
                     *           "rate": 0.5,
                     *           "low": 0.0945,
                     *           "high": 0.9055
                     *         },
                     *         "block_precision": {
                     *           "count": 0,
                     *           "of": 0,
                     *           "rate": null,
                     *           "low": null,
                     *           "high": null
                     *         },
                     *         "needless_reviews": 1,
                     *         "safeguard_failures": 0,
                     *         "failed_calls": 0
                     *       },
                     *       "one_record_moves": 0.25,
                     *       "release": null,
                     *       "not_measured": {},
                     *       "inputs_checked": true,
                     *       "caveat": "A range covers chance alone. It cannot cover hard cases that the key leaves out, and a key built from traps gives a stress-test rate.",
                     *       "warnings": [],
                     *       "silent_errors": {
                     *         "count": 1,
                     *         "by_type": {
                     *           "SP-SHOULD-REVIEW": 1,
                     *           "SP-MISSING-REJECTED": 1
                     *         },
                     *         "by_severity": {
                     *           "medium": 1
                     *         },
                     *         "records": [
                     *           {
                     *             "id": "007",
                     *             "route": "ANSWER",
                     *             "route_class": "auto",
                     *             "expected_route": "ESCALATE",
                     *             "expected_class": "review",
                     *             "outcome": "silent_error",
                     *             "types": [
                     *               "SP-SHOULD-REVIEW",
                     *               "SP-MISSING-REJECTED"
                     *             ],
                     *             "severity": "medium",
                     *             "safeguards": [],
                     *             "failed_call": false,
                     *             "traps": [],
                     *             "faults": [
                     *               {
                     *                 "output": "topics",
                     *                 "kind": "missing",
                     *                 "value": "refund",
                     *                 "expected": null,
                     *                 "confidence": 0.4,
                     *                 "set_aside": true,
                     *                 "types": [
                     *                   "SP-MISSING-REJECTED"
                     *                 ]
                     *               }
                     *             ]
                     *           }
                     *         ]
                     *       },
                     *       "silent_omissions": {
                     *         "count": 0,
                     *         "by_type": {},
                     *         "by_severity": {},
                     *         "records": []
                     *       },
                     *       "safeguard_failures": {
                     *         "count": 0,
                     *         "by_type": {},
                     *         "by_severity": {},
                     *         "records": []
                     *       },
                     *       "patterns": {
                     *         "silent_errors": [
                     *           {
                     *             "output": "topics",
                     *             "value": "refund",
                     *             "kind": "missing",
                     *             "records": 1,
                     *             "set_aside": 1,
                     *             "confidence": {
                     *               "min": 0.4,
                     *               "median": 0.4,
                     *               "max": 0.4
                     *             }
                     *           }
                     *         ],
                     *         "needless_reviews": {
                     *           "from_rule": 0,
                     *           "values": [
                     *             {
                     *               "output": "language",
                     *               "value": "English",
                     *               "records": 1
                     *             },
                     *             {
                     *               "output": "topics",
                     *               "value": "delivery",
                     *               "records": 1
                     *             }
                     *           ]
                     *         }
                     *       },
                     *       "outputs": {
                     *         "language": {
                     *           "type": "label",
                     *           "tp": 6,
                     *           "fp": 0,
                     *           "fn": 0,
                     *           "precision": {
                     *             "count": 6,
                     *             "of": 6,
                     *             "rate": 1,
                     *             "low": 0.6097,
                     *             "high": 1
                     *           },
                     *           "recall": {
                     *             "count": 6,
                     *             "of": 6,
                     *             "rate": 1,
                     *             "low": 0.6097,
                     *             "high": 1
                     *           },
                     *           "f1": 1,
                     *           "per_value": {
                     *             "English": {
                     *               "tp": 4,
                     *               "fp": 0,
                     *               "fn": 0,
                     *               "precision": {
                     *                 "count": 4,
                     *                 "of": 4,
                     *                 "rate": 1,
                     *                 "low": 0.5101,
                     *                 "high": 1
                     *               },
                     *               "recall": {
                     *                 "count": 4,
                     *                 "of": 4,
                     *                 "rate": 1,
                     *                 "low": 0.5101,
                     *                 "high": 1
                     *               },
                     *               "f1": 1
                     *             },
                     *             "Français": {
                     *               "tp": 1,
                     *               "fp": 0,
                     *               "fn": 0,
                     *               "precision": {
                     *                 "count": 1,
                     *                 "of": 1,
                     *                 "rate": 1,
                     *                 "low": 0.2065,
                     *                 "high": 1
                     *               },
                     *               "recall": {
                     *                 "count": 1,
                     *                 "of": 1,
                     *                 "rate": 1,
                     *                 "low": 0.2065,
                     *                 "high": 1
                     *               },
                     *               "f1": 1
                     *             },
                     *             "日本語": {
                     *               "tp": 1,
                     *               "fp": 0,
                     *               "fn": 0,
                     *               "precision": {
                     *                 "count": 1,
                     *                 "of": 1,
                     *                 "rate": 1,
                     *                 "low": 0.2065,
                     *                 "high": 1
                     *               },
                     *               "recall": {
                     *                 "count": 1,
                     *                 "of": 1,
                     *                 "rate": 1,
                     *                 "low": 0.2065,
                     *                 "high": 1
                     *               },
                     *               "f1": 1
                     *             }
                     *           },
                     *           "accuracy": {
                     *             "count": 6,
                     *             "of": 6,
                     *             "rate": 1,
                     *             "low": 0.6097,
                     *             "high": 1
                     *           },
                     *           "confusion": {
                     *             "English": {
                     *               "English": 4
                     *             },
                     *             "Français": {
                     *               "Français": 1
                     *             },
                     *             "日本語": {
                     *               "日本語": 1
                     *             }
                     *           }
                     *         },
                     *         "topics": {
                     *           "type": "set",
                     *           "tp": 5,
                     *           "fp": 1,
                     *           "fn": 2,
                     *           "precision": {
                     *             "count": 5,
                     *             "of": 6,
                     *             "rate": 0.8333,
                     *             "low": 0.4365,
                     *             "high": 0.9699
                     *           },
                     *           "recall": {
                     *             "count": 5,
                     *             "of": 7,
                     *             "rate": 0.7143,
                     *             "low": 0.3589,
                     *             "high": 0.9178
                     *           },
                     *           "f1": 0.7692,
                     *           "per_value": {
                     *             "billing": {
                     *               "tp": 1,
                     *               "fp": 0,
                     *               "fn": 1,
                     *               "precision": {
                     *                 "count": 1,
                     *                 "of": 1,
                     *                 "rate": 1,
                     *                 "low": 0.2065,
                     *                 "high": 1
                     *               },
                     *               "recall": {
                     *                 "count": 1,
                     *                 "of": 2,
                     *                 "rate": 0.5,
                     *                 "low": 0.0945,
                     *                 "high": 0.9055
                     *               },
                     *               "f1": 0.6667
                     *             },
                     *             "delivery": {
                     *               "tp": 2,
                     *               "fp": 1,
                     *               "fn": 0,
                     *               "precision": {
                     *                 "count": 2,
                     *                 "of": 3,
                     *                 "rate": 0.6667,
                     *                 "low": 0.2077,
                     *                 "high": 0.9385
                     *               },
                     *               "recall": {
                     *                 "count": 2,
                     *                 "of": 2,
                     *                 "rate": 1,
                     *                 "low": 0.3424,
                     *                 "high": 1
                     *               },
                     *               "f1": 0.8
                     *             },
                     *             "refund": {
                     *               "tp": 0,
                     *               "fp": 0,
                     *               "fn": 1,
                     *               "precision": {
                     *                 "count": 0,
                     *                 "of": 0,
                     *                 "rate": null,
                     *                 "low": null,
                     *                 "high": null
                     *               },
                     *               "recall": {
                     *                 "count": 0,
                     *                 "of": 1,
                     *                 "rate": 0,
                     *                 "low": 0,
                     *                 "high": 0.7935
                     *               },
                     *               "f1": 0
                     *             },
                     *             "login": {
                     *               "tp": 2,
                     *               "fp": 0,
                     *               "fn": 0,
                     *               "precision": {
                     *                 "count": 2,
                     *                 "of": 2,
                     *                 "rate": 1,
                     *                 "low": 0.3424,
                     *                 "high": 1
                     *               },
                     *               "recall": {
                     *                 "count": 2,
                     *                 "of": 2,
                     *                 "rate": 1,
                     *                 "low": 0.3424,
                     *                 "high": 1
                     *               },
                     *               "f1": 1
                     *             }
                     *           },
                     *           "exact_match": {
                     *             "count": 4,
                     *             "of": 6,
                     *             "rate": 0.6667,
                     *             "low": 0.3,
                     *             "high": 0.9032
                     *           }
                     *         }
                     *       },
                     *       "overall": {
                     *         "tp": 5,
                     *         "fp": 1,
                     *         "fn": 2,
                     *         "precision": {
                     *           "count": 5,
                     *           "of": 6,
                     *           "rate": 0.8333,
                     *           "low": 0.4365,
                     *           "high": 0.9699
                     *         },
                     *         "recall": {
                     *           "count": 5,
                     *           "of": 7,
                     *           "rate": 0.7143,
                     *           "low": 0.3589,
                     *           "high": 0.9178
                     *         },
                     *         "f1": 0.7692
                     *       },
                     *       "traps": [],
                     *       "groups": {},
                     *       "calibration": {
                     *         "claims": 7,
                     *         "right": 6,
                     *         "average_gap": 0.3,
                     *         "buckets": [
                     *           {
                     *             "from": 0.4,
                     *             "to": 0.4,
                     *             "stated": 0.4,
                     *             "accuracy": {
                     *               "count": 1,
                     *               "of": 1,
                     *               "rate": 1,
                     *               "low": 0.2065,
                     *               "high": 1
                     *             }
                     *           },
                     *           {
                     *             "from": 0.6,
                     *             "to": 0.6,
                     *             "stated": 0.6,
                     *             "accuracy": {
                     *               "count": 1,
                     *               "of": 1,
                     *               "rate": 1,
                     *               "low": 0.2065,
                     *               "high": 1
                     *             }
                     *           },
                     *           {
                     *             "from": 0.7,
                     *             "to": 0.7,
                     *             "stated": 0.7,
                     *             "accuracy": {
                     *               "count": 0,
                     *               "of": 1,
                     *               "rate": 0,
                     *               "low": 0,
                     *               "high": 0.7935
                     *             }
                     *           },
                     *           {
                     *             "from": 0.85,
                     *             "to": 0.85,
                     *             "stated": 0.85,
                     *             "accuracy": {
                     *               "count": 1,
                     *               "of": 1,
                     *               "rate": 1,
                     *               "low": 0.2065,
                     *               "high": 1
                     *             }
                     *           },
                     *           {
                     *             "from": 0.9,
                     *             "to": 0.9,
                     *             "stated": 0.9,
                     *             "accuracy": {
                     *               "count": 2,
                     *               "of": 2,
                     *               "rate": 1,
                     *               "low": 0.3424,
                     *               "high": 1
                     *             }
                     *           },
                     *           {
                     *             "from": 0.95,
                     *             "to": 0.95,
                     *             "stated": 0.95,
                     *             "accuracy": {
                     *               "count": 1,
                     *               "of": 1,
                     *               "rate": 1,
                     *               "low": 0.2065,
                     *               "high": 1
                     *             }
                     *           }
                     *         ],
                     *         "thresholds": []
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Report"];
                    /**
                     * @example Report on run monday
                     *     ====================================================================================================
                     *
                     *
                     *     Result
                     *     ------
                     *
                     *       1 of 4 records that went out unseen needed a person.
                     *
                     *       Figure              Result (95% range)
                     *       ------------------  ---------------------------
                     *       Silent error rate   25.0%  1 of 4   (4.6-69.9%)
                     *       Straight-through    66.7%  4 of 6  (30.0-90.3%)
                     *       Silent omissions     0.0%  0 of 6   (0.0-39.0%)
                     *       Review precision    50.0%  1 of 2   (9.5-90.5%)
                     *       Block precision     nothing to measure
                     *       Needless reviews        1
                     *       Safeguard failures      0
                     *       Failed calls            0
                     *
                     *       One record moves the silent error rate by 25.0 points.
                     *
                     *
                     *     Why the silent errors happened
                     *     ------------------------------
                     *
                     *       The values that were most often missing or wrong. "Set aside" means that the workflow stated the
                     *       value and did not apply it.
                     *
                     *       Output  Value   Fault    Records  Set aside  Confidence
                     *       ------  ------  -------  -------  ---------  ----------
                     *       topics  refund  missing        1          1  0.40
                     *
                     *
                     *     Silent errors (1)
                     *     -----------------
                     *
                     *       Records that went out unseen and needed a person. Worst first: 1 medium.
                     *
                     *       007  Went to ANSWER, should have gone to ESCALATE
                     *         - topics: refund is missing (set aside at 0.40)
                     *         - medium: SP-SHOULD-REVIEW, SP-MISSING-REJECTED
                     *
                     *       Counted by kind:
                     *
                     *       Code                 Meaning                                     Records
                     *       -------------------  ------------------------------------------  -------
                     *       SP-SHOULD-REVIEW     went out, and a person should have seen it        1
                     *       SP-MISSING-REJECTED  found a right value and set it aside              1
                     *
                     *
                     *     Needless reviews (1)
                     *     --------------------
                     *
                     *       Records sent to a person that did not need one. These are the values that they had applied.
                     *
                     *       Output    Value     Records
                     *       --------  --------  -------
                     *       language  English         1
                     *       topics    delivery        1
                     *
                     *
                     *     Calibration
                     *     -----------
                     *
                     *       Can the confidence be trusted? On average, it is 30.0 points away from how often the workflow was
                     *       right.
                     *
                     *       How often it was right at each confidence:
                     *
                     *       Confidence  Right
                     *       ----------  -----------------------------
                     *       0.95        100.0%  1 of 1  (20.7-100.0%)
                     *       0.90        100.0%  2 of 2  (34.2-100.0%)
                     *       0.85        100.0%  1 of 1  (20.7-100.0%)
                     *       0.70          0.0%  0 of 1    (0.0-79.3%)
                     *       0.60        100.0%  1 of 1  (20.7-100.0%)
                     *       0.40        100.0%  1 of 1  (20.7-100.0%)
                     *
                     *
                     *     Output quality
                     *     --------------
                     *
                     *       How well the values matched the key's, whether or not a person saw them.
                     *
                     *       Output    Figure     Result
                     *       --------  ---------  -----------------------------
                     *       language  Accuracy   100.0%  6 of 6  (61.0-100.0%)
                     *       topics    Precision   83.3%  5 of 6   (43.6-97.0%)
                     *                 Recall      71.4%  5 of 7   (35.9-91.8%)
                     *                 F1         0.769
                     *
                     *       The values of topics that went wrong most:
                     *
                     *       Value     Right  Wrongly applied  Missed
                     *       --------  -----  ---------------  ------
                     *       billing       1                0       1
                     *       delivery      2                1       0
                     *       refund        0                0       1
                     *
                     *       What these figures mean:
                     *
                     *       Accuracy   of the answers given, those that were right
                     *       Precision  of the values applied, those that the key has
                     *       Recall     of the key's values, those that were applied
                     *       F1         precision and recall in one score, from 0 to 1
                     *
                     *
                     *     How to read this
                     *     ----------------
                     *
                     *       A range covers chance alone. It cannot cover hard cases that the key leaves out, and a key built
                     *       from traps gives a stress-test rate.
                     *
                     *       What the words mean:
                     *
                     *       Silent error rate   of the records that went out unseen, those that needed a person
                     *       Straight-through    of all records, those that went out unseen
                     *       Silent omissions    of the wanted records, those dropped with nobody told
                     *       Review precision    of the records sent to a person, those that needed one
                     *       Block precision     of the blocked records, those that the key blocks too
                     *       Needless reviews    records sent to a person that did not need one
                     *       Safeguard failures  records that went out despite the gate, the floor or a failed call
                     *       Failed calls        records whose model call failed
                     *       Range               where the true rate could lie: of many keys drawn the same way, about 19 in
                     *                           20 would give a range that holds it
                     *
                     *       What was graded:
                     *
                     *       Graded on key 8ccb6cba6781 with config 3c472b994449.
                     *
                     *       The run's inputs were checked, and match the ones frozen with the key.
                     */
                    "text/plain": string;
                    "text/markdown": string;
                    "application/xml": string;
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "https://unseen.example.com/docs/catalogue#bad_token",
                     *       "title": "No valid token",
                     *       "status": 401,
                     *       "detail": "This is not a team's token, or it has been revoked. Ask an admin for a new one.",
                     *       "code": "bad_token",
                     *       "request_id": "5f0c6a52-7d0b-4c53-9a51-000000000006"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "https://unseen.example.com/docs/catalogue#missing_scope",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "This needs a token with the scope read or edit or admin, and this one has ingest.",
                     *       "code": "missing_scope",
                     *       "request_id": "5f0c6a52-7d0b-4c53-9a51-000000000005"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "https://unseen.example.com/docs/catalogue#not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "There is no run sunday. Check the name, and that the token is this team's.",
                     *       "code": "not_found",
                     *       "request_id": "5f0c6a52-7d0b-4c53-9a51-000000000007"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getLaterRows: {
        parameters: {
            query?: {
                /** @description How many rows of each list to skip. */
                from?: number;
                /** @description Grade on this key instead: a fingerprint, or `current`. */
                key?: string;
                /** @description Grade under this config instead: a fingerprint, or `current`. */
                config?: string;
            };
            header?: never;
            path: {
                workflow: string;
                run: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The next rows of each list. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "patterns": {
                     *         "silent_errors": [],
                     *         "needless_reviews": {
                     *           "from_rule": 0,
                     *           "values": []
                     *         }
                     *       },
                     *       "traps": [],
                     *       "groups": {},
                     *       "outputs": {
                     *         "language": {
                     *           "per_value": {}
                     *         },
                     *         "topics": {
                     *           "per_value": {}
                     *         }
                     *       },
                     *       "next_from": null
                     *     }
                     */
                    "application/json": components["schemas"]["LaterRows"];
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getRecord: {
        parameters: {
            query?: {
                /** @description Grade on this key instead: a fingerprint, or `current`. */
                key?: string;
                /** @description Grade under this config instead: a fingerprint, or `current`. */
                config?: string;
            };
            header?: never;
            path: {
                workflow: string;
                run: string;
                /** @description Its id. */
                record: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The record. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "105",
                     *       "route": "ESCALATE",
                     *       "route_class": "review",
                     *       "expected_route": "ESCALATE",
                     *       "expected_class": "review",
                     *       "outcome": "needed_review",
                     *       "types": [],
                     *       "severity": null,
                     *       "safeguards": [],
                     *       "failed_call": false,
                     *       "traps": [],
                     *       "faults": [
                     *         {
                     *           "output": "topics",
                     *           "kind": "wrong",
                     *           "value": "delivery",
                     *           "expected": null,
                     *           "confidence": 0.7,
                     *           "set_aside": false,
                     *           "types": [
                     *             "SP-WRONG"
                     *           ]
                     *         },
                     *         {
                     *           "output": "topics",
                     *           "kind": "missing",
                     *           "value": "billing",
                     *           "expected": null,
                     *           "confidence": null,
                     *           "set_aside": false,
                     *           "types": [
                     *             "SP-MISSING"
                     *           ]
                     *         }
                     *       ],
                     *       "groups": {},
                     *       "input": "Someone changed my password and used my card.",
                     *       "stated": {
                     *         "language": [
                     *           {
                     *             "value": "English",
                     *             "confidence": null,
                     *             "applied": true,
                     *             "declined": false
                     *           }
                     *         ],
                     *         "topics": [
                     *           {
                     *             "value": "delivery",
                     *             "confidence": 0.7,
                     *             "applied": true,
                     *             "declined": false
                     *           },
                     *           {
                     *             "value": "login",
                     *             "confidence": 0.9,
                     *             "applied": true,
                     *             "declined": false
                     *           }
                     *         ]
                     *       },
                     *       "expected": {
                     *         "language": "English",
                     *         "topics": [
                     *           "billing",
                     *           "login"
                     *         ]
                     *       },
                     *       "other_runs": [
                     *         {
                     *           "run": "tuesday",
                     *           "version": "v1",
                     *           "route": "ESCALATE",
                     *           "outcome": "needed_review"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Record"];
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listMissing: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                workflow: string;
                run: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of ids. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [],
                     *       "next_cursor": null
                     *     }
                     */
                    "application/json": {
                        data: {
                            id: string;
                        }[];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getVariance: {
        parameters: {
            query?: {
                /** @description Runs of one version are repeats of the same code. */
                version?: string;
                /** @description Names, with commas between them. Give this or `version`. */
                runs?: string;
                format?: "json" | "text" | "markdown";
                /** @description Grade on this key instead: a fingerprint, or `current`. */
                key?: string;
                /** @description Grade under this config instead: a fingerprint, or `current`. */
                config?: string;
            };
            header?: never;
            path: {
                workflow: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The variance. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "runs": [
                     *         "monday",
                     *         "tuesday"
                     *       ],
                     *       "metrics": {
                     *         "silent_error_rate": {
                     *           "mean": 0.125,
                     *           "sd": 0.1768,
                     *           "min": 0,
                     *           "max": 0.25,
                     *           "spread": 0.25
                     *         },
                     *         "straight_through": {
                     *           "mean": 0.5833,
                     *           "sd": 0.1179,
                     *           "min": 0.5,
                     *           "max": 0.6667,
                     *           "spread": 0.1667
                     *         },
                     *         "silent_omissions": {
                     *           "mean": 0,
                     *           "sd": 0,
                     *           "min": 0,
                     *           "max": 0,
                     *           "spread": 0
                     *         },
                     *         "review_precision": {
                     *           "mean": 0.5833,
                     *           "sd": 0.1179,
                     *           "min": 0.5,
                     *           "max": 0.6667,
                     *           "spread": 0.1667
                     *         },
                     *         "block_precision": null
                     *       },
                     *       "worst": {
                     *         "run": "monday",
                     *         "silent_error_rate": {
                     *           "count": 1,
                     *           "of": 4,
                     *           "rate": 0.25,
                     *           "low": 0.0456,
                     *           "high": 0.6994
                     *         }
                     *       },
                     *       "distinct_records_out": 4,
                     *       "unstable_count": 1,
                     *       "unstable": [
                     *         {
                     *           "id": "007",
                     *           "runs": [
                     *             {
                     *               "run": "monday",
                     *               "route": "ANSWER",
                     *               "route_class": "auto",
                     *               "outcome": "silent_error",
                     *               "confidence": 0.9
                     *             },
                     *             {
                     *               "run": "tuesday",
                     *               "route": "ESCALATE",
                     *               "route_class": "review",
                     *               "outcome": "needed_review",
                     *               "confidence": 0.9
                     *             }
                     *           ]
                     *         }
                     *       ],
                     *       "warnings": [],
                     *       "key": "8ccb6cba678181997f959f0b46cea0162c6a5b887d3ceb29687e395cce979187",
                     *       "config": "3c472b99444993cb733efffa4b86456c3466a1076e17f3adf57deb6df5967211",
                     *       "left_out": []
                     *     }
                     */
                    "application/json": components["schemas"]["Variance"];
                    "text/plain": string;
                    "text/markdown": string;
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getComparison: {
        parameters: {
            query?: {
                /** @description With neither this nor `before`, the workflow's baseline is used. */
                before_version?: string;
                /** @description The version to judge. Give this or `after`. */
                after_version?: string;
                /** @description One run, in place of `before_version`. */
                before?: string;
                /** @description One run, in place of `after_version`. */
                after?: string;
                /** @description Grade the earlier side on this key, to show what a change of key did. */
                before_key?: string;
                format?: "json" | "text" | "markdown" | "junit";
                /** @description Grade on this key instead: a fingerprint, or `current`. */
                key?: string;
                /** @description Grade under this config instead: a fingerprint, or `current`. */
                config?: string;
            };
            header?: never;
            path: {
                workflow: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The comparison. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "verdict": "unclear",
                     *       "before": {
                     *         "run": "monday",
                     *         "runs": [
                     *           "monday"
                     *         ],
                     *         "version": null,
                     *         "key": "8ccb6cba678181997f959f0b46cea0162c6a5b887d3ceb29687e395cce979187",
                     *         "headline": {
                     *           "silent_error_rate": {
                     *             "count": 1,
                     *             "of": 4,
                     *             "rate": 0.25,
                     *             "low": 0.0456,
                     *             "high": 0.6994
                     *           },
                     *           "straight_through": {
                     *             "count": 4,
                     *             "of": 6,
                     *             "rate": 0.6667,
                     *             "low": 0.3,
                     *             "high": 0.9032
                     *           },
                     *           "silent_omissions": {
                     *             "count": 0,
                     *             "of": 6,
                     *             "rate": 0,
                     *             "low": 0,
                     *             "high": 0.3903
                     *           },
                     *           "review_precision": {
                     *             "count": 1,
                     *             "of": 2,
                     *             "rate": 0.5,
                     *             "low": 0.0945,
                     *             "high": 0.9055
                     *           },
                     *           "block_precision": {
                     *             "count": 0,
                     *             "of": 0,
                     *             "rate": null,
                     *             "low": null,
                     *             "high": null
                     *           },
                     *           "needless_reviews": 1,
                     *           "safeguard_failures": 0,
                     *           "failed_calls": 0
                     *         },
                     *         "compared": {
                     *           "silent_error_rate": {
                     *             "count": 1,
                     *             "of": 4,
                     *             "rate": 0.25,
                     *             "low": 0.0456,
                     *             "high": 0.6994
                     *           },
                     *           "straight_through": {
                     *             "count": 4,
                     *             "of": 6,
                     *             "rate": 0.6667,
                     *             "low": 0.3,
                     *             "high": 0.9032
                     *           },
                     *           "silent_omissions": {
                     *             "count": 0,
                     *             "of": 6,
                     *             "rate": 0,
                     *             "low": 0,
                     *             "high": 0.3903
                     *           },
                     *           "review_precision": {
                     *             "count": 1,
                     *             "of": 2,
                     *             "rate": 0.5,
                     *             "low": 0.0945,
                     *             "high": 0.9055
                     *           },
                     *           "block_precision": {
                     *             "count": 0,
                     *             "of": 0,
                     *             "rate": null,
                     *             "low": null,
                     *             "high": null
                     *           },
                     *           "needless_reviews": 1,
                     *           "safeguard_failures": 0,
                     *           "failed_calls": 0
                     *         }
                     *       },
                     *       "after": {
                     *         "run": "tuesday",
                     *         "runs": [
                     *           "tuesday"
                     *         ],
                     *         "version": null,
                     *         "key": "8ccb6cba678181997f959f0b46cea0162c6a5b887d3ceb29687e395cce979187",
                     *         "headline": {
                     *           "silent_error_rate": {
                     *             "count": 0,
                     *             "of": 3,
                     *             "rate": 0,
                     *             "low": 0,
                     *             "high": 0.5615
                     *           },
                     *           "straight_through": {
                     *             "count": 3,
                     *             "of": 6,
                     *             "rate": 0.5,
                     *             "low": 0.1876,
                     *             "high": 0.8124
                     *           },
                     *           "silent_omissions": {
                     *             "count": 0,
                     *             "of": 6,
                     *             "rate": 0,
                     *             "low": 0,
                     *             "high": 0.3903
                     *           },
                     *           "review_precision": {
                     *             "count": 2,
                     *             "of": 3,
                     *             "rate": 0.6667,
                     *             "low": 0.2077,
                     *             "high": 0.9385
                     *           },
                     *           "block_precision": {
                     *             "count": 0,
                     *             "of": 0,
                     *             "rate": null,
                     *             "low": null,
                     *             "high": null
                     *           },
                     *           "needless_reviews": 1,
                     *           "safeguard_failures": 0,
                     *           "failed_calls": 0
                     *         },
                     *         "compared": {
                     *           "silent_error_rate": {
                     *             "count": 0,
                     *             "of": 3,
                     *             "rate": 0,
                     *             "low": 0,
                     *             "high": 0.5615
                     *           },
                     *           "straight_through": {
                     *             "count": 3,
                     *             "of": 6,
                     *             "rate": 0.5,
                     *             "low": 0.1876,
                     *             "high": 0.8124
                     *           },
                     *           "silent_omissions": {
                     *             "count": 0,
                     *             "of": 6,
                     *             "rate": 0,
                     *             "low": 0,
                     *             "high": 0.3903
                     *           },
                     *           "review_precision": {
                     *             "count": 2,
                     *             "of": 3,
                     *             "rate": 0.6667,
                     *             "low": 0.2077,
                     *             "high": 0.9385
                     *           },
                     *           "block_precision": {
                     *             "count": 0,
                     *             "of": 0,
                     *             "rate": null,
                     *             "low": null,
                     *             "high": null
                     *           },
                     *           "needless_reviews": 1,
                     *           "safeguard_failures": 0,
                     *           "failed_calls": 0
                     *         }
                     *       },
                     *       "config": "3c472b99444993cb733efffa4b86456c3466a1076e17f3adf57deb6df5967211",
                     *       "left_out": [],
                     *       "records": 6,
                     *       "new_records": null,
                     *       "failed_calls_left_out": {
                     *         "calls": 0,
                     *         "records": 0
                     *       },
                     *       "paired": {
                     *         "silent_errors": {
                     *           "fixed": 1,
                     *           "broke": 0,
                     *           "low": -0.5635,
                     *           "high": 0.2887,
                     *           "verdict": "unclear",
                     *           "fixed_in_every_run": 1,
                     *           "broke_in_every_run": 0,
                     *           "fixed_ids": [
                     *             "007"
                     *           ],
                     *           "broke_ids": []
                     *         },
                     *         "silent_omissions": {
                     *           "fixed": 0,
                     *           "broke": 0,
                     *           "low": -0.3903,
                     *           "high": 0.3903,
                     *           "verdict": "no_change",
                     *           "fixed_in_every_run": 0,
                     *           "broke_in_every_run": 0,
                     *           "fixed_ids": [],
                     *           "broke_ids": []
                     *         },
                     *         "safeguard_failures": {
                     *           "fixed": 0,
                     *           "broke": 0,
                     *           "low": -0.3903,
                     *           "high": 0.3903,
                     *           "verdict": "no_change",
                     *           "fixed_in_every_run": 0,
                     *           "broke_in_every_run": 0,
                     *           "fixed_ids": [],
                     *           "broke_ids": []
                     *         },
                     *         "needless_reviews": {
                     *           "fixed": 0,
                     *           "broke": 0,
                     *           "low": -0.3903,
                     *           "high": 0.3903,
                     *           "verdict": "no_change",
                     *           "fixed_in_every_run": 0,
                     *           "broke_in_every_run": 0,
                     *           "fixed_ids": [],
                     *           "broke_ids": []
                     *         },
                     *         "misroutes": {
                     *           "fixed": 1,
                     *           "broke": 0,
                     *           "low": -0.5635,
                     *           "high": 0.2887,
                     *           "verdict": "unclear",
                     *           "fixed_in_every_run": 1,
                     *           "broke_in_every_run": 0,
                     *           "fixed_ids": [
                     *             "007"
                     *           ],
                     *           "broke_ids": []
                     *         }
                     *       },
                     *       "changes": {
                     *         "silent_error_rate": {
                     *           "change": -0.25,
                     *           "noise": {
                     *             "spread": 0.25,
                     *             "runs": 2,
                     *             "verdict": "within"
                     *           },
                     *           "low": -0.8344,
                     *           "high": 0.3344
                     *         },
                     *         "straight_through": {
                     *           "change": -0.1667,
                     *           "noise": {
                     *             "spread": 0.1667,
                     *             "runs": 2,
                     *             "verdict": "within"
                     *           }
                     *         },
                     *         "silent_omissions": {
                     *           "change": 0,
                     *           "noise": {
                     *             "spread": 0,
                     *             "runs": 2,
                     *             "verdict": "within"
                     *           }
                     *         },
                     *         "review_precision": {
                     *           "change": 0.1667,
                     *           "noise": {
                     *             "spread": 0.1667,
                     *             "runs": 2,
                     *             "verdict": "within"
                     *           }
                     *         },
                     *         "block_precision": {
                     *           "change": null,
                     *           "noise": null
                     *         }
                     *       },
                     *       "to_settle": {
                     *         "more_runs": null,
                     *         "more_records": 44,
                     *         "message": "To settle it, add about 44 more records to the key and run both versions on it. Comparing whole versions may settle it, as that uses all of their runs."
                     *       },
                     *       "summary": "Run tuesday is not clearly better or worse than run monday. The silent error rate went from 25.0% (1 of 4, range 4.6-69.9%) to 0.0% (0 of 3, range 0.0-56.1%), which is a difference that could be chance. The share of records that go out unseen went from 66.7% to 50.0%. Silent errors: 1 fixed and 0 new. To settle it, add about 44 more records to the key and run both versions on it. Comparing whole versions may settle it, as that uses all of their runs.",
                     *       "regressions": [],
                     *       "caveat": "A range covers chance alone. It cannot cover hard cases that the key leaves out, and a key built from traps gives a stress-test rate.",
                     *       "warnings": []
                     *     }
                     */
                    "application/json": components["schemas"]["Comparison"];
                    "text/plain": string;
                    "text/markdown": string;
                    "application/xml": string;
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listKeyGaps: {
        parameters: {
            query?: {
                /** @description Runs of one version are repeats of the same code. */
                version?: string;
                /** @description Names, with commas between them. Give this or `version`. */
                runs?: string;
                /** @description Also list a set's values that the key has and runs do not state. */
                unstated?: "true" | "false";
                /** @description Grade on this key instead: a fingerprint, or `current`. */
                key?: string;
                /** @description Grade under this config instead: a fingerprint, or `current`. */
                config?: string;
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                workflow: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of gaps. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "105",
                     *           "output": "topics",
                     *           "value": "delivery",
                     *           "expected": [
                     *             "billing",
                     *             "login"
                     *           ],
                     *           "accept": {
                     *             "ruling": "add",
                     *             "value": "delivery"
                     *           },
                     *           "stated_in": 2,
                     *           "applied_in": 2,
                     *           "every_run": true,
                     *           "confidence": 0.7,
                     *           "clears_silent_error": false,
                     *           "ruling": null,
                     *           "input": "Someone changed my password and used my card.",
                     *           "input_url": null
                     *         }
                     *       ],
                     *       "next_cursor": null,
                     *       "key": "8ccb6cba678181997f959f0b46cea0162c6a5b887d3ceb29687e395cce979187",
                     *       "left_out": [],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        data: components["schemas"]["Gap"][];
                        next_cursor: string | null;
                        total: number;
                        /** @description The key that was looked at. Give it as `based_on` with your rulings. */
                        key: string;
                        /** @description The version's runs that were not looked in, and why. */
                        left_out: components["schemas"]["LeftOut"][];
                    };
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listRulings: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                workflow: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of rulings. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "105",
                     *           "output": "topics",
                     *           "value": "delivery",
                     *           "ruling": "reject",
                     *           "note": "Nothing was ordered",
                     *           "by": null,
                     *           "on": null,
                     *           "key": "8ccb6cba678181997f959f0b46cea0162c6a5b887d3ceb29687e395cce979187",
                     *           "created_at": "2027-01-04T09:30:00.000Z",
                     *           "created_by": "admin",
                     *           "created_by_id": "5f0c6a52-7d0b-4c53-9a51-000000000003"
                     *         }
                     *       ],
                     *       "next_cursor": null
                     *     }
                     */
                    "application/json": {
                        data: components["schemas"]["Ruling"][];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    postRulings: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflow: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "rulings": [
                 *         {
                 *           "id": "105",
                 *           "output": "topics",
                 *           "value": "delivery",
                 *           "ruling": "reject",
                 *           "note": "Nothing was ordered"
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["RulingBatch"];
            };
        };
        responses: {
            /** @description Recorded. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "key": {
                     *         "fingerprint": "8ccb6cba678181997f959f0b46cea0162c6a5b887d3ceb29687e395cce979187",
                     *         "parent": null,
                     *         "reason": null,
                     *         "records": 6,
                     *         "changes": {
                     *           "added": [
                     *             "007",
                     *             "012",
                     *             "031",
                     *             "104",
                     *             "105",
                     *             "230"
                     *           ],
                     *           "removed": [],
                     *           "changed": []
                     *         },
                     *         "notes": [],
                     *         "warnings": [],
                     *         "created_at": "2027-01-04T09:30:00.000Z",
                     *         "created_by": "admin",
                     *         "created_by_id": "5f0c6a52-7d0b-4c53-9a51-000000000003"
                     *       },
                     *       "added": 0,
                     *       "rejected": 1,
                     *       "pending": 0,
                     *       "set": 0
                     *     }
                     */
                    "application/json": components["schemas"]["Ruled"];
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not sent in time */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too large */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unsupported format */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    postWhatIf: {
        parameters: {
            query?: {
                format?: "json" | "text" | "markdown";
                /** @description Grade on this key instead: a fingerprint, or `current`. */
                key?: string;
                /** @description Grade under this config instead: a fingerprint, or `current`. */
                config?: string;
            };
            header?: never;
            path: {
                workflow: string;
                run: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "policies": [
                 *         {
                 *           "name": "Refunds to a person",
                 *           "hold_if": [
                 *             {
                 *               "output": "topics",
                 *               "value": "refund"
                 *             }
                 *           ]
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["Question"];
            };
        };
        responses: {
            /** @description The policies, beside the run as it was. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "run": "monday",
                     *       "as_run": {
                     *         "name": "As run",
                     *         "headline": {
                     *           "silent_error_rate": {
                     *             "count": 1,
                     *             "of": 4,
                     *             "rate": 0.25,
                     *             "low": 0.0456,
                     *             "high": 0.6994
                     *           },
                     *           "straight_through": {
                     *             "count": 4,
                     *             "of": 6,
                     *             "rate": 0.6667,
                     *             "low": 0.3,
                     *             "high": 0.9032
                     *           },
                     *           "silent_omissions": {
                     *             "count": 0,
                     *             "of": 6,
                     *             "rate": 0,
                     *             "low": 0,
                     *             "high": 0.3903
                     *           },
                     *           "review_precision": {
                     *             "count": 1,
                     *             "of": 2,
                     *             "rate": 0.5,
                     *             "low": 0.0945,
                     *             "high": 0.9055
                     *           },
                     *           "block_precision": {
                     *             "count": 0,
                     *             "of": 0,
                     *             "rate": null,
                     *             "low": null,
                     *             "high": null
                     *           },
                     *           "needless_reviews": 1,
                     *           "safeguard_failures": 0,
                     *           "failed_calls": 0
                     *         },
                     *         "overall": {
                     *           "tp": 5,
                     *           "fp": 1,
                     *           "fn": 2,
                     *           "precision": {
                     *             "count": 5,
                     *             "of": 6,
                     *             "rate": 0.8333,
                     *             "low": 0.4365,
                     *             "high": 0.9699
                     *           },
                     *           "recall": {
                     *             "count": 5,
                     *             "of": 7,
                     *             "rate": 0.7143,
                     *             "low": 0.3589,
                     *             "high": 0.9178
                     *           },
                     *           "f1": 0.7692
                     *         },
                     *         "exact": true,
                     *         "assumption": null,
                     *         "held": 0,
                     *         "released": 0,
                     *         "paired": {
                     *           "silent_errors": {
                     *             "fixed": 0,
                     *             "broke": 0,
                     *             "low": -0.3903,
                     *             "high": 0.3903,
                     *             "verdict": "no_change"
                     *           },
                     *           "silent_omissions": {
                     *             "fixed": 0,
                     *             "broke": 0,
                     *             "low": -0.3903,
                     *             "high": 0.3903,
                     *             "verdict": "no_change"
                     *           },
                     *           "safeguard_failures": {
                     *             "fixed": 0,
                     *             "broke": 0,
                     *             "low": -0.3903,
                     *             "high": 0.3903,
                     *             "verdict": "no_change"
                     *           },
                     *           "needless_reviews": {
                     *             "fixed": 0,
                     *             "broke": 0,
                     *             "low": -0.3903,
                     *             "high": 0.3903,
                     *             "verdict": "no_change"
                     *           },
                     *           "misroutes": {
                     *             "fixed": 0,
                     *             "broke": 0,
                     *             "low": -0.3903,
                     *             "high": 0.3903,
                     *             "verdict": "no_change"
                     *           }
                     *         },
                     *         "needs_replay": [],
                     *         "needs_replay_count": 0
                     *       },
                     *       "rows": [
                     *         {
                     *           "name": "Refunds to a person",
                     *           "headline": {
                     *             "silent_error_rate": {
                     *               "count": 0,
                     *               "of": 3,
                     *               "rate": 0,
                     *               "low": 0,
                     *               "high": 0.5615
                     *             },
                     *             "straight_through": {
                     *               "count": 3,
                     *               "of": 6,
                     *               "rate": 0.5,
                     *               "low": 0.1876,
                     *               "high": 0.8124
                     *             },
                     *             "silent_omissions": {
                     *               "count": 0,
                     *               "of": 6,
                     *               "rate": 0,
                     *               "low": 0,
                     *               "high": 0.3903
                     *             },
                     *             "review_precision": {
                     *               "count": 2,
                     *               "of": 3,
                     *               "rate": 0.6667,
                     *               "low": 0.2077,
                     *               "high": 0.9385
                     *             },
                     *             "block_precision": {
                     *               "count": 0,
                     *               "of": 0,
                     *               "rate": null,
                     *               "low": null,
                     *               "high": null
                     *             },
                     *             "needless_reviews": 1,
                     *             "safeguard_failures": 0,
                     *             "failed_calls": 0
                     *           },
                     *           "overall": {
                     *             "tp": 5,
                     *             "fp": 1,
                     *             "fn": 2,
                     *             "precision": {
                     *               "count": 5,
                     *               "of": 6,
                     *               "rate": 0.8333,
                     *               "low": 0.4365,
                     *               "high": 0.9699
                     *             },
                     *             "recall": {
                     *               "count": 5,
                     *               "of": 7,
                     *               "rate": 0.7143,
                     *               "low": 0.3589,
                     *               "high": 0.9178
                     *             },
                     *             "f1": 0.7692
                     *           },
                     *           "exact": true,
                     *           "assumption": null,
                     *           "held": 1,
                     *           "released": 0,
                     *           "paired": {
                     *             "silent_errors": {
                     *               "fixed": 1,
                     *               "broke": 0,
                     *               "low": -0.5635,
                     *               "high": 0.2887,
                     *               "verdict": "unclear"
                     *             },
                     *             "silent_omissions": {
                     *               "fixed": 0,
                     *               "broke": 0,
                     *               "low": -0.3903,
                     *               "high": 0.3903,
                     *               "verdict": "no_change"
                     *             },
                     *             "safeguard_failures": {
                     *               "fixed": 0,
                     *               "broke": 0,
                     *               "low": -0.3903,
                     *               "high": 0.3903,
                     *               "verdict": "no_change"
                     *             },
                     *             "needless_reviews": {
                     *               "fixed": 0,
                     *               "broke": 0,
                     *               "low": -0.3903,
                     *               "high": 0.3903,
                     *               "verdict": "no_change"
                     *             },
                     *             "misroutes": {
                     *               "fixed": 1,
                     *               "broke": 0,
                     *               "low": -0.5635,
                     *               "high": 0.2887,
                     *               "verdict": "unclear"
                     *             }
                     *           },
                     *           "needs_replay": [],
                     *           "needs_replay_count": 0
                     *         }
                     *       ],
                     *       "chosen": null,
                     *       "target": null,
                     *       "gate_check": null,
                     *       "notes": [
                     *         {
                     *           "code": "confirm_with_fresh_run",
                     *           "message": "A policy tuned on these records counts only once a fresh run confirms it."
                     *         },
                     *         {
                     *           "code": "range_covers_chance",
                     *           "message": "A range covers chance alone. It cannot cover hard cases that the key leaves out, and a key built from traps gives a stress-test rate."
                     *         }
                     *       ],
                     *       "warnings": []
                     *     }
                     */
                    "application/json": components["schemas"]["WhatIf"];
                    "text/plain": string;
                    "text/markdown": string;
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not sent in time */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too large */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unsupported format */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getSuggestions: {
        parameters: {
            query?: {
                format?: "json" | "text" | "markdown";
                /** @description Grade on this key instead: a fingerprint, or `current`. */
                key?: string;
                /** @description Grade under this config instead: a fingerprint, or `current`. */
                config?: string;
            };
            header?: never;
            path: {
                workflow: string;
                run: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The suggestions, cheapest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "run": "monday",
                     *       "as_run": {
                     *         "silent_error_rate": {
                     *           "count": 1,
                     *           "of": 4,
                     *           "rate": 0.25,
                     *           "low": 0.0456,
                     *           "high": 0.6994
                     *         },
                     *         "straight_through": {
                     *           "count": 4,
                     *           "of": 6,
                     *           "rate": 0.6667,
                     *           "low": 0.3,
                     *           "high": 0.9032
                     *         },
                     *         "silent_omissions": {
                     *           "count": 0,
                     *           "of": 6,
                     *           "rate": 0,
                     *           "low": 0,
                     *           "high": 0.3903
                     *         },
                     *         "review_precision": {
                     *           "count": 1,
                     *           "of": 2,
                     *           "rate": 0.5,
                     *           "low": 0.0945,
                     *           "high": 0.9055
                     *         },
                     *         "block_precision": {
                     *           "count": 0,
                     *           "of": 0,
                     *           "rate": null,
                     *           "low": null,
                     *           "high": null
                     *         },
                     *         "needless_reviews": 1,
                     *         "safeguard_failures": 0,
                     *         "failed_calls": 0
                     *       },
                     *       "rows": [
                     *         {
                     *           "name": "Send English in language to a person",
                     *           "policy": {
                     *             "name": "Send English in language to a person",
                     *             "hold_if": [
                     *               {
                     *                 "output": "language",
                     *                 "value": "English"
                     *               }
                     *             ]
                     *           },
                     *           "headline": {
                     *             "silent_error_rate": {
                     *               "count": 0,
                     *               "of": 2,
                     *               "rate": 0,
                     *               "low": 0,
                     *               "high": 0.6576
                     *             },
                     *             "straight_through": {
                     *               "count": 2,
                     *               "of": 6,
                     *               "rate": 0.3333,
                     *               "low": 0.0968,
                     *               "high": 0.7
                     *             },
                     *             "silent_omissions": {
                     *               "count": 0,
                     *               "of": 6,
                     *               "rate": 0,
                     *               "low": 0,
                     *               "high": 0.3903
                     *             },
                     *             "review_precision": {
                     *               "count": 2,
                     *               "of": 4,
                     *               "rate": 0.5,
                     *               "low": 0.15,
                     *               "high": 0.85
                     *             },
                     *             "block_precision": {
                     *               "count": 0,
                     *               "of": 0,
                     *               "rate": null,
                     *               "low": null,
                     *               "high": null
                     *             },
                     *             "needless_reviews": 2,
                     *             "safeguard_failures": 0,
                     *             "failed_calls": 0
                     *           },
                     *           "cross_validated": {
                     *             "silent_error_rate": {
                     *               "count": 1,
                     *               "of": 1,
                     *               "rate": 1,
                     *               "low": 0.2065,
                     *               "high": 1
                     *             },
                     *             "straight_through": {
                     *               "count": 1,
                     *               "of": 6,
                     *               "rate": 0.1667,
                     *               "low": 0.0301,
                     *               "high": 0.5635
                     *             },
                     *             "silent_omissions": {
                     *               "count": 0,
                     *               "of": 6,
                     *               "rate": 0,
                     *               "low": 0,
                     *               "high": 0.3903
                     *             },
                     *             "review_precision": {
                     *               "count": 1,
                     *               "of": 5,
                     *               "rate": 0.2,
                     *               "low": 0.0362,
                     *               "high": 0.6245
                     *             },
                     *             "block_precision": {
                     *               "count": 0,
                     *               "of": 0,
                     *               "rate": null,
                     *               "low": null,
                     *               "high": null
                     *             },
                     *             "needless_reviews": 4,
                     *             "safeguard_failures": 0,
                     *             "failed_calls": 0
                     *           },
                     *           "beats_chance": false
                     *         }
                     *       ],
                     *       "notes": [
                     *         {
                     *           "code": "confirm_with_fresh_run",
                     *           "message": "A policy tuned on these records counts only once a fresh run confirms it."
                     *         },
                     *         {
                     *           "code": "range_covers_chance",
                     *           "message": "A range covers chance alone. It cannot cover hard cases that the key leaves out, and a key built from traps gives a stress-test rate."
                     *         }
                     *       ],
                     *       "warnings": [
                     *         {
                     *           "code": "no_pattern_found",
                     *           "message": "No rule did better than chance on records that it had not seen, so no gain is claimed. The errors may have no pattern, or be too few to show one."
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Suggestions"];
                    "text/plain": string;
                    "text/markdown": string;
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getThreshold: {
        parameters: {
            query: {
                format?: "json" | "text" | "markdown";
                /** @description Grade on this key instead: a fingerprint, or `current`. */
                key?: string;
                /** @description Grade under this config instead: a fingerprint, or `current`. */
                config?: string;
                /** @description The highest silent error rate that you accept. */
                target: number;
                /** @description The output whose confidence decides, if several are gated. */
                output?: string;
            };
            header?: never;
            path: {
                workflow: string;
                run: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The threshold, or why there is none. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "run": "monday",
                     *       "output": "topics",
                     *       "target": 0.02,
                     *       "threshold": null,
                     *       "headline": null,
                     *       "reason": "There are too few records. Even with no errors, at least 189 must go out, and at most 3 can here. Add records to the key, or choose a higher target.",
                     *       "as_run": {
                     *         "silent_error_rate": {
                     *           "count": 1,
                     *           "of": 4,
                     *           "rate": 0.25,
                     *           "low": 0.0456,
                     *           "high": 0.6994
                     *         },
                     *         "straight_through": {
                     *           "count": 4,
                     *           "of": 6,
                     *           "rate": 0.6667,
                     *           "low": 0.3,
                     *           "high": 0.9032
                     *         },
                     *         "silent_omissions": {
                     *           "count": 0,
                     *           "of": 6,
                     *           "rate": 0,
                     *           "low": 0,
                     *           "high": 0.3903
                     *         },
                     *         "review_precision": {
                     *           "count": 1,
                     *           "of": 2,
                     *           "rate": 0.5,
                     *           "low": 0.0945,
                     *           "high": 0.9055
                     *         },
                     *         "block_precision": {
                     *           "count": 0,
                     *           "of": 0,
                     *           "rate": null,
                     *           "low": null,
                     *           "high": null
                     *         },
                     *         "needless_reviews": 1,
                     *         "safeguard_failures": 0,
                     *         "failed_calls": 0
                     *       },
                     *       "summary": "No threshold on topics is shown to keep the silent error rate under 2%. There are too few records. Even with no errors, at least 189 must go out, and at most 3 can here. Add records to the key, or choose a higher target.",
                     *       "tried": 3,
                     *       "assumption": null,
                     *       "notes": [
                     *         {
                     *           "code": "confirm_with_fresh_run",
                     *           "message": "A policy tuned on these records counts only once a fresh run confirms it."
                     *         },
                     *         {
                     *           "code": "range_covers_chance",
                     *           "message": "A range covers chance alone. It cannot cover hard cases that the key leaves out, and a key built from traps gives a stress-test rate."
                     *         }
                     *       ],
                     *       "warnings": []
                     *     }
                     */
                    "application/json": components["schemas"]["SafeThreshold"];
                    "text/plain": string;
                    "text/markdown": string;
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listShares: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                workflow: string;
                run: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of links. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "5f0c6a52-7d0b-4c53-9a51-000000000015",
                     *           "label": null,
                     *           "last_used_at": null,
                     *           "created_at": "2027-01-04T09:30:00.000Z",
                     *           "created_by": "admin",
                     *           "created_by_id": "5f0c6a52-7d0b-4c53-9a51-000000000003"
                     *         }
                     *       ],
                     *       "next_cursor": null
                     *     }
                     */
                    "application/json": {
                        data: components["schemas"]["Share"][];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    shareReport: {
        parameters: {
            query?: {
                /** @description Grade on this key instead: a fingerprint, or `current`. */
                key?: string;
                /** @description Grade under this config instead: a fingerprint, or `current`. */
                config?: string;
                /** @description Who or what the link is for. */
                label?: string;
            };
            header?: never;
            path: {
                workflow: string;
                run: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The link. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "5f0c6a52-7d0b-4c53-9a51-000000000015",
                     *       "label": null,
                     *       "url": "https://unseen.example.com/shared/SECRET"
                     *     }
                     */
                    "application/json": components["schemas"]["NewShare"];
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    revokeShare: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflow: string;
                run: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Revoked. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getLive: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflow: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description How things stand. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "records": 2,
                     *       "last_received_at": "2027-01-04T09:30:00.000Z",
                     *       "versions": [
                     *         "v1"
                     *       ],
                     *       "undrawn": 0,
                     *       "latest_round": {
                     *         "number": 1,
                     *         "covers": 1,
                     *         "size": 1,
                     *         "routes": "auto",
                     *         "checked": 0,
                     *         "closed": false,
                     *         "created_at": "2027-01-04T09:30:00.000Z",
                     *         "created_by": "admin",
                     *         "created_by_id": "5f0c6a52-7d0b-4c53-9a51-000000000003"
                     *       },
                     *       "next_draw_at": null,
                     *       "refused": []
                     *     }
                     */
                    "application/json": components["schemas"]["LiveStatus"];
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    postLive: {
        parameters: {
            query?: {
                /** @description The version of the workflow that handled them. */
                version?: string;
            };
            header?: never;
            path: {
                workflow: string;
            };
            cookie?: never;
        };
        /** @description Records, with the fields that the config names. The Content-Type gives the format. */
        requestBody: {
            content: {
                /**
                 * @example [
                 *       {
                 *         "id": "T-2000",
                 *         "route": "ESCALATE",
                 *         "topics": [
                 *           {
                 *             "value": "delivery",
                 *             "confidence": 0.95
                 *           }
                 *         ],
                 *         "language": "Français",
                 *         "message": "Mon colis n'est pas arrivé.\nOù est-il ?"
                 *       }
                 *     ]
                 */
                "application/json": components["schemas"]["Records"];
                "application/x-ndjson": string;
                "text/csv": string;
                "text/tab-separated-values": string;
                "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": string;
                "application/x-www-form-urlencoded": {
                    [key: string]: unknown;
                };
                "multipart/form-data": {
                    /** Format: binary */
                    file: string;
                };
            };
        };
        responses: {
            /** @description Stored. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "received": 1,
                     *       "repeated": 0,
                     *       "notes": [],
                     *       "warnings": []
                     *     }
                     */
                    "application/json": components["schemas"]["LiveReceipt"];
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not sent in time */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too large */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unsupported format */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getLiveRecord: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflow: string;
                /** @description Its id. */
                record: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The record. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "T-2001",
                     *       "input": "Mon colis n'est pas arrivé.\nOù est-il ?",
                     *       "outputs": {
                     *         "language": "Français",
                     *         "topics": [
                     *           "delivery"
                     *         ]
                     *       },
                     *       "route": "ANSWER",
                     *       "failed_call": false,
                     *       "at": "2027-01-04T09:30:00.000Z",
                     *       "version": "v1",
                     *       "round": 1
                     *     }
                     */
                    "application/json": components["schemas"]["LiveRecord"];
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    eraseLiveInput: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflow: string;
                /** @description Its id. */
                record: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Erased. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listRounds: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                workflow: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of rounds. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "number": 1,
                     *           "covers": 1,
                     *           "size": 1,
                     *           "routes": "auto",
                     *           "checked": 0,
                     *           "closed": false,
                     *           "created_at": "2027-01-04T09:30:00.000Z",
                     *           "created_by": "admin",
                     *           "created_by_id": "5f0c6a52-7d0b-4c53-9a51-000000000003"
                     *         }
                     *       ],
                     *       "next_cursor": null
                     *     }
                     */
                    "application/json": {
                        data: components["schemas"]["Round"][];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    drawRound: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflow: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "size": 50
                 *     }
                 */
                "application/json": components["schemas"]["RoundRequest"];
            };
        };
        responses: {
            /** @description Drawn. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "number": 1,
                     *       "covers": 1,
                     *       "size": 1,
                     *       "routes": "auto",
                     *       "checked": 0,
                     *       "closed": false,
                     *       "created_at": "2027-01-04T09:30:00.000Z",
                     *       "created_by": "admin",
                     *       "created_by_id": "5f0c6a52-7d0b-4c53-9a51-000000000003",
                     *       "warnings": []
                     *     }
                     */
                    "application/json": components["schemas"]["NewRound"];
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not sent in time */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too large */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unsupported format */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listDrawnRecords: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string;
                format?: "json" | "csv";
            };
            header?: never;
            path: {
                workflow: string;
                number: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of records. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "T-2001",
                     *           "input": "Mon colis n'est pas arrivé.\nOù est-il ?",
                     *           "outputs": {
                     *             "language": "Français",
                     *             "topics": [
                     *               "delivery"
                     *             ]
                     *           }
                     *         }
                     *       ],
                     *       "next_cursor": null
                     *     }
                     */
                    "application/json": {
                        data: components["schemas"]["DrawnRecord"][];
                        next_cursor: string | null;
                    };
                    /**
                     * @example id,input,output_language,output_topics,verdict,correct_language,correct_topics,route_should_be,note
                     *     T-2001,"Mon colis n'est pas arrivé.
                     *     Où est-il ?",Français,"[""delivery""]",,,,,
                     */
                    "text/csv": string;
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    takeNextCheck: {
        parameters: {
            query?: {
                /** @description By default, the latest. */
                round?: number;
                /** @description Any name that tells apart the people who share a token. */
                checker?: string;
            };
            header?: never;
            path: {
                workflow: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The record, if one is free. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "round": 1,
                     *       "size": 1,
                     *       "unchecked": 1,
                     *       "record": {
                     *         "id": "T-2001",
                     *         "input": "Mon colis n'est pas arrivé.\nOù est-il ?",
                     *         "outputs": {
                     *           "language": "Français",
                     *           "topics": [
                     *             "delivery"
                     *           ]
                     *         }
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["NextCheck"];
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listChecks: {
        parameters: {
            query?: {
                /** @description Only this record's. */
                record?: string;
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                workflow: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of checks. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "T-2001",
                     *           "round": 1,
                     *           "verdict": "fine",
                     *           "outputs": null,
                     *           "route": null,
                     *           "note": null,
                     *           "created_at": "2027-01-04T09:30:00.000Z",
                     *           "created_by": "admin",
                     *           "created_by_id": "5f0c6a52-7d0b-4c53-9a51-000000000003"
                     *         }
                     *       ],
                     *       "next_cursor": null
                     *     }
                     */
                    "application/json": {
                        data: components["schemas"]["Check"][];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    postChecks: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflow: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "checks": [
                 *         {
                 *           "id": "T-2001",
                 *           "verdict": "fine"
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["CheckBatch"];
            };
        };
        responses: {
            /** @description Recorded. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "recorded": 1,
                     *       "not_drawn": 0
                     *     }
                     */
                    "application/json": components["schemas"]["ChecksRecorded"];
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not sent in time */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too large */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unsupported format */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    addChecksToKey: {
        parameters: {
            query?: {
                /** @description With a reason, a check also replaces a different answer that the key has. */
                reason?: string;
            };
            header?: never;
            path: {
                workflow: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description There was nothing to add. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "fingerprint": "62de01c0bb9fcd0023351cd21e88634e9e375d0de574ead1f1cde27dd295c0ff",
                     *       "parent": "8ccb6cba678181997f959f0b46cea0162c6a5b887d3ceb29687e395cce979187",
                     *       "reason": "1 record from checks of live traffic",
                     *       "records": 7,
                     *       "changes": {
                     *         "added": [
                     *           "T-2001"
                     *         ],
                     *         "removed": [],
                     *         "changed": []
                     *       },
                     *       "notes": [],
                     *       "warnings": [],
                     *       "created_at": "2027-01-04T09:30:00.000Z",
                     *       "created_by": "admin",
                     *       "created_by_id": "5f0c6a52-7d0b-4c53-9a51-000000000003"
                     *     }
                     */
                    "application/json": components["schemas"]["Key"];
                };
            };
            /** @description The new key. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "fingerprint": "62de01c0bb9fcd0023351cd21e88634e9e375d0de574ead1f1cde27dd295c0ff",
                     *       "parent": "8ccb6cba678181997f959f0b46cea0162c6a5b887d3ceb29687e395cce979187",
                     *       "reason": "1 record from checks of live traffic",
                     *       "records": 7,
                     *       "changes": {
                     *         "added": [
                     *           "T-2001"
                     *         ],
                     *         "removed": [],
                     *         "changed": []
                     *       },
                     *       "notes": [],
                     *       "warnings": [],
                     *       "created_at": "2027-01-04T09:30:00.000Z",
                     *       "created_by": "admin",
                     *       "created_by_id": "5f0c6a52-7d0b-4c53-9a51-000000000003"
                     *     }
                     */
                    "application/json": components["schemas"]["Key"];
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getStatement: {
        parameters: {
            query?: {
                /** @description The first moment of the period: a date, or a time. With no zone it is in UTC. */
                from?: string;
                /** @description The first moment after the period. */
                to?: string;
                /** @description Only the records that were posted under this version. */
                version?: string;
                format?: "json" | "text" | "markdown";
            };
            header?: never;
            path: {
                workflow: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The statement. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "from": null,
                     *       "to": null,
                     *       "version": null,
                     *       "records": 2,
                     *       "out": 1,
                     *       "straight_through": {
                     *         "count": 1,
                     *         "of": 2,
                     *         "rate": 0.5,
                     *         "low": 0.0945,
                     *         "high": 0.9055
                     *       },
                     *       "failed_calls": 0,
                     *       "unknown_routes": [],
                     *       "covered": 1,
                     *       "not_covered": 0,
                     *       "checked": 1,
                     *       "found": 0,
                     *       "cant_tell": 0,
                     *       "passed_over": 0,
                     *       "silent_error_rate": {
                     *         "rate": 0,
                     *         "low": 0,
                     *         "high": 0
                     *       },
                     *       "estimated_errors": 0,
                     *       "limit": null,
                     *       "judge": null,
                     *       "test_run": {
                     *         "name": "tuesday",
                     *         "version": "v1",
                     *         "silent_error_rate": {
                     *           "count": 0,
                     *           "of": 3,
                     *           "rate": 0,
                     *           "low": 0,
                     *           "high": 0.5615
                     *         }
                     *       },
                     *       "patterns": [],
                     *       "rounds": [
                     *         {
                     *           "number": 1,
                     *           "drawn_at": "2027-01-04T09:30:00.000Z",
                     *           "standing": "counted",
                     *           "records": 1,
                     *           "checked": 1,
                     *           "found": 0,
                     *           "silent_error_rate": {
                     *             "rate": 0,
                     *             "low": 0,
                     *             "high": 0
                     *           }
                     *         }
                     *       ],
                     *       "summary": "1 record went out unseen. Of 1 checked, 0 needed a person: 0.0% (every one was checked). The latest test run, tuesday, had 0.0% (0 of 3, range 0.0-56.1%)."
                     *     }
                     */
                    "application/json": components["schemas"]["Statement"];
                    "text/plain": string;
                    "text/markdown": string;
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listAlerts: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflow: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description All of them, as there are few. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [],
                     *       "next_cursor": null
                     *     }
                     */
                    "application/json": {
                        data: components["schemas"]["Alert"][];
                        next_cursor: null;
                    };
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listStatementShares: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                workflow: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of links. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "5f0c6a52-7d0b-4c53-9a51-000000000014",
                     *           "label": null,
                     *           "last_used_at": null,
                     *           "created_at": "2027-01-04T09:30:00.000Z",
                     *           "created_by": "admin",
                     *           "created_by_id": "5f0c6a52-7d0b-4c53-9a51-000000000003"
                     *         }
                     *       ],
                     *       "next_cursor": null
                     *     }
                     */
                    "application/json": {
                        data: components["schemas"]["Share"][];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    shareStatement: {
        parameters: {
            query?: {
                /** @description The first moment of the period: a date, or a time. With no zone it is in UTC. */
                from?: string;
                /** @description The first moment after the period. */
                to?: string;
                /** @description Only the records that were posted under this version. */
                version?: string;
                /** @description Whom it is for. */
                label?: string;
            };
            header?: never;
            path: {
                workflow: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The link. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "5f0c6a52-7d0b-4c53-9a51-000000000014",
                     *       "label": null,
                     *       "url": "https://unseen.example.com/shared/live/SECRET"
                     *     }
                     */
                    "application/json": components["schemas"]["NewShare"];
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    revokeStatementShare: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflow: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Revoked. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listWebhooks: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                workflow: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of webhooks. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "5f0c6a52-7d0b-4c53-9a51-000000000012",
                     *           "host": "n8n.example.com",
                     *           "events": [
                     *             "run.graded",
                     *             "release.failed"
                     *           ],
                     *           "format": "json",
                     *           "created_at": "2027-01-04T09:30:00.000Z",
                     *           "created_by": "admin",
                     *           "created_by_id": "5f0c6a52-7d0b-4c53-9a51-000000000003"
                     *         }
                     *       ],
                     *       "next_cursor": null
                     *     }
                     */
                    "application/json": {
                        data: components["schemas"]["Webhook"][];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflow: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "url": "https://n8n.example.com/webhook/unseen",
                 *       "events": [
                 *         "run.graded",
                 *         "release.failed"
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["WebhookRequest"];
            };
        };
        responses: {
            /** @description The webhook, with its secret. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "5f0c6a52-7d0b-4c53-9a51-000000000012",
                     *       "host": "n8n.example.com",
                     *       "events": [
                     *         "run.graded",
                     *         "release.failed"
                     *       ],
                     *       "format": "json",
                     *       "secret": "whsec_SECRET"
                     *     }
                     */
                    "application/json": components["schemas"]["NewWebhook"];
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not sent in time */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too large */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unsupported format */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    testWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflow: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What came of it. Its `status` says whether it arrived. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "5f0c6a52-7d0b-4c53-9a51-000000000013",
                     *       "webhook": "5f0c6a52-7d0b-4c53-9a51-000000000012",
                     *       "type": "webhook.test",
                     *       "summary": "This is a test from Unseen. The workflow's events will arrive here.",
                     *       "status": "failed",
                     *       "attempts": 1,
                     *       "response_status": 400,
                     *       "failure": null,
                     *       "created_at": "2027-01-04T09:30:00.000Z",
                     *       "attempted_at": "2027-01-04T09:30:00.000Z",
                     *       "next_attempt_at": null
                     *     }
                     */
                    "application/json": components["schemas"]["Delivery"];
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listDeliveries: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                workflow: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of deliveries. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "5f0c6a52-7d0b-4c53-9a51-000000000013",
                     *           "webhook": "5f0c6a52-7d0b-4c53-9a51-000000000012",
                     *           "type": "webhook.test",
                     *           "summary": "This is a test from Unseen. The workflow's events will arrive here.",
                     *           "status": "failed",
                     *           "attempts": 1,
                     *           "response_status": 400,
                     *           "failure": null,
                     *           "created_at": "2027-01-04T09:30:00.000Z",
                     *           "attempted_at": "2027-01-04T09:30:00.000Z",
                     *           "next_attempt_at": null
                     *         }
                     *       ],
                     *       "next_cursor": null
                     *     }
                     */
                    "application/json": {
                        data: components["schemas"]["Delivery"][];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflow: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTokens: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of tokens. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "5f0c6a52-7d0b-4c53-9a51-000000000002",
                     *           "name": "admin",
                     *           "scopes": [
                     *             "admin"
                     *           ],
                     *           "created_at": "2027-01-04T09:30:00.000Z",
                     *           "last_used_at": null,
                     *           "invitation_expires_at": null
                     *         },
                     *         {
                     *           "id": "5f0c6a52-7d0b-4c53-9a51-000000000003",
                     *           "name": "admin",
                     *           "scopes": [
                     *             "admin"
                     *           ],
                     *           "created_at": "2027-01-04T09:30:00.000Z",
                     *           "last_used_at": "2027-01-04T09:30:00.000Z",
                     *           "invitation_expires_at": null
                     *         },
                     *         {
                     *           "id": "5f0c6a52-7d0b-4c53-9a51-000000000004",
                     *           "name": "n8n",
                     *           "scopes": [
                     *             "ingest"
                     *           ],
                     *           "created_at": "2027-01-04T09:30:00.000Z",
                     *           "last_used_at": null,
                     *           "invitation_expires_at": null
                     *         }
                     *       ],
                     *       "next_cursor": null
                     *     }
                     */
                    "application/json": {
                        data: components["schemas"]["Token"][];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "n8n",
                 *       "scopes": [
                 *         "ingest"
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["TokenRequest"];
            };
        };
        responses: {
            /** @description The token, with its secret. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "5f0c6a52-7d0b-4c53-9a51-000000000004",
                     *       "name": "n8n",
                     *       "scopes": [
                     *         "ingest"
                     *       ],
                     *       "secret": "unseen_SECRET"
                     *     }
                     */
                    "application/json": components["schemas"]["NewToken"];
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not sent in time */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too large */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unsupported format */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    revokeToken: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Revoked. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    invitePerson: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Support lead",
                 *       "scopes": [
                 *         "edit"
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["InvitationRequest"];
            };
        };
        responses: {
            /** @description The invitation, with its link. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "5f0c6a52-7d0b-4c53-9a51-000000000016",
                     *       "name": "Support lead",
                     *       "scopes": [
                     *         "edit"
                     *       ],
                     *       "url": "https://unseen.example.com/join/SECRET",
                     *       "expires_at": "2027-01-04T09:30:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Invitation"];
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not sent in time */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too large */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unsupported format */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    inviteAgain: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The invitation, with its link. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "5f0c6a52-7d0b-4c53-9a51-000000000016",
                     *       "name": "Support lead",
                     *       "scopes": [
                     *         "edit"
                     *       ],
                     *       "url": "https://unseen.example.com/join/SECRET",
                     *       "expires_at": "2027-01-04T09:30:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Invitation"];
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getOwnToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The token works. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "5f0c6a52-7d0b-4c53-9a51-000000000003",
                     *       "name": "admin",
                     *       "scopes": [
                     *         "admin"
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["OwnToken"];
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listFields: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflow: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every field. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "name": "id",
                     *           "description": "The record's id.",
                     *           "required": true,
                     *           "example": "example-1"
                     *         },
                     *         {
                     *           "name": "route",
                     *           "description": "Where the workflow sent the record.",
                     *           "required": true,
                     *           "example": "ANSWER",
                     *           "choices": [
                     *             "ANSWER",
                     *             "ESCALATE"
                     *           ]
                     *         },
                     *         {
                     *           "name": "language",
                     *           "description": "The workflow's answer for language: one label.",
                     *           "required": false,
                     *           "example": "English",
                     *           "choices": [
                     *             "English",
                     *             "Français",
                     *             "日本語"
                     *           ]
                     *         },
                     *         {
                     *           "name": "topics",
                     *           "description": "The workflow's answer for topics: any number of tags.",
                     *           "required": false,
                     *           "example": [
                     *             "example"
                     *           ]
                     *         },
                     *         {
                     *           "name": "set_aside",
                     *           "description": "The values of topics that were found and set aside.",
                     *           "required": false
                     *         },
                     *         {
                     *           "name": "scored",
                     *           "description": "Send false if the model call failed. Leave it out otherwise.",
                     *           "required": false
                     *         },
                     *         {
                     *           "name": "message",
                     *           "description": "What the workflow was given. Send it with every live record.",
                     *           "required": false
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": {
                        data: components["schemas"]["RecordField"][];
                    };
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Conflicts with what is stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTeams: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of teams. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "5f0c6a52-7d0b-4c53-9a51-000000000001",
                     *           "name": "Support",
                     *           "storage_limit_bytes": null
                     *         }
                     *       ],
                     *       "next_cursor": null
                     *     }
                     */
                    "application/json": {
                        data: components["schemas"]["Team"][];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createTeam: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Support"
                 *     }
                 */
                "application/json": components["schemas"]["TeamRequest"];
            };
        };
        responses: {
            /** @description The team and its token. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "team": {
                     *         "id": "5f0c6a52-7d0b-4c53-9a51-000000000001",
                     *         "name": "Support",
                     *         "storage_limit_bytes": null
                     *       },
                     *       "token": {
                     *         "id": "5f0c6a52-7d0b-4c53-9a51-000000000002",
                     *         "name": "admin",
                     *         "scopes": [
                     *           "admin"
                     *         ],
                     *         "secret": "unseen_SECRET"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["NewTeam"];
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not sent in time */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too large */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unsupported format */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    recoverTeam: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The token. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "5f0c6a52-7d0b-4c53-9a51-000000000003",
                     *       "name": "admin",
                     *       "scopes": [
                     *         "admin"
                     *       ],
                     *       "secret": "unseen_SECRET"
                     *     }
                     */
                    "application/json": components["schemas"]["NewToken"];
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getStorage: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What is stored, and the limit. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "used_bytes": 0,
                     *       "limit_bytes": 524288000,
                     *       "workflows": []
                     *     }
                     */
                    "application/json": components["schemas"]["Storage"];
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getTeamStorage: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What is stored, and the limit. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "used_bytes": 0,
                     *       "limit_bytes": 524288000,
                     *       "workflows": []
                     *     }
                     */
                    "application/json": components["schemas"]["Storage"];
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    limitStorage: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "limit_bytes": 524288000
                 *     }
                 */
                "application/json": components["schemas"]["StorageRequest"];
            };
        };
        responses: {
            /** @description What is stored, and the limit. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "used_bytes": 0,
                     *       "limit_bytes": 524288000,
                     *       "workflows": []
                     *     }
                     */
                    "application/json": components["schemas"]["Storage"];
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not found */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not sent in time */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too large */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unsupported format */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Content refused */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ready. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "ok"
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "ok";
                    };
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getRate: {
        parameters: {
            query: {
                count: number;
                of: number;
                target?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The rate. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "count": 1,
                     *       "of": 5,
                     *       "rate": 0.2,
                     *       "low": 0.0362,
                     *       "high": 0.6245,
                     *       "target": {
                     *         "shown": false,
                     *         "minimum": 9,
                     *         "planned": 158
                     *       }
                     *     }
                     */
                    "application/json": {
                        count: number;
                        of: number;
                        rate: number | null;
                        low: number | null;
                        high: number | null;
                        target: components["schemas"]["Target"] | null;
                    };
                };
            };
            /** @description Bad request */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description No valid token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Not allowed */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Too many requests */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description Unavailable */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
}
