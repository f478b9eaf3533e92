-- Where the gate keeps its rows while an import or an erasure holds the write lock. gate_queue.py adds them.
-- Whoever next has that lock enters them, in the name of the login that queued them.
--
-- A gate waits only for a second lock, the turn. Every writer holds that too, except one that does long work.

CREATE TABLE IF NOT EXISTS queued (
    place bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    login text NOT NULL DEFAULT session_user,
    leaf bytea,  -- Only while it is being entered. No login can set it.
    tenant text COLLATE "C" NOT NULL,
    time text NOT NULL,
    digested text NOT NULL,  -- What the row's digest is the hash of, with -1 for a decision's number.
    seals bytea NOT NULL,
    salt bytea NOT NULL,
    reason_salt bytea NOT NULL,
    reason_seal bytea NOT NULL,
    body text,  -- A repeat's receipt has only this. A decision has the rest.
    decided_at text,
    resource text,
    action text,
    scope text,
    outcome text,
    cites_memory int,
    id text COLLATE "C",
    request_id text COLLATE "C",
    basis text,
    grounds text,
    input text,
    raw text,
    -- A row that could not be entered would stop every writer.
    CHECK (body IS NOT NULL OR (decided_at, scope) IS NOT NULL),
    CHECK (octet_length(tenant) + greatest(
        octet_length(concat(decided_at, scope)), octet_length(id), octet_length(request_id)
    ) <= 2600)
);
CREATE INDEX IF NOT EXISTS queued_by_id ON queued (id);
CREATE INDEX IF NOT EXISTS queued_by_request ON queued (request_id);
CREATE INDEX IF NOT EXISTS queued_by_leaf ON queued (leaf) WHERE leaf IS NOT NULL;

-- Takes the write lock, and enters the oldest rows, or all if `most` is null. True if none is left.
-- It makes the bytes of `entry_body` and `row_digest` in rules/ledger/seals.py.
CREATE OR REPLACE FUNCTION enter_queued(most int) RETURNS boolean {DEFINER} AS $$
DECLARE
    q queued;
    size bigint;
    shared bigint;
    previous bytea;
    given bigint;
    hashed bytea;
    stated bytea;
BEGIN
    PERFORM pg_advisory_xact_lock({lock});
    IF (SELECT moved_to FROM workspace) IS NOT NULL THEN
        RETURN true;
    END IF;
    FOR q IN SELECT * FROM queued ORDER BY place LIMIT most LOOP
        SELECT e.entry + 1, e.leaf INTO size, previous FROM entry e WHERE e.tenant = q.tenant ORDER BY e.entry DESC LIMIT 1;
        size := coalesce(size, 0);
        shared := (SELECT max(e.entry) + 1 FROM entry e WHERE e.tenant = '*');
        given := (SELECT coalesce(max(d.number), 0) + 1 FROM decision d WHERE d.tenant = q.tenant);
        hashed := sha256('\x00'::bytea || convert_to(replace(q.digested, '"number":-1', '"number":' || given), 'UTF8'));
        IF q.body IS NULL THEN
            INSERT INTO decision (
                tenant, entry, ordinal, digest, seals, salt, number, decided_at, resource, action, scope, outcome,
                cites_memory, id, request_id, basis, grounds, input, raw
            ) VALUES (
                q.tenant, size, 0, hashed, q.seals, q.salt, given, q.decided_at, q.resource, q.action, q.scope, q.outcome,
                q.cites_memory, q.id, q.request_id, q.basis, q.grounds, q.input, q.raw
            );
        ELSE
            INSERT INTO receipt (tenant, entry, ordinal, digest, seals, salt, kind, body)
            VALUES (q.tenant, size, 0, hashed, q.seals, q.salt, 'decision_repeated', q.body);
        END IF;
        stated := convert_to(format(
            '{"action":"decide","actor":%s,"index":%s,"previous":%s,"reason":"%s","rows":{"count":1,"root":"%s"},'
            '"shared_size":%s,"time":%s,"tree":%s,"workspace":%s}',
            to_json(q.login), size, coalesce(to_json(encode(previous, 'hex')), 'null'), encode(q.reason_seal, 'hex'),
            encode(hashed, 'hex'), shared, to_json(q.time), to_json(q.tenant), (SELECT to_json(w.id) FROM workspace w)
        ), 'UTF8');
        UPDATE queued SET leaf = sha256('\x00'::bytea || stated) WHERE place = q.place RETURNING leaf INTO q.leaf;
        INSERT INTO entry (tenant, entry, time, actor, action, shared_size, body, leaf, salt, reason)
        VALUES (q.tenant, size, q.time, q.login, 'decide', shared, stated, q.leaf, q.reason_salt, '');
        DELETE FROM queued WHERE place = q.place;
    END LOOP;
    RETURN NOT EXISTS (SELECT FROM queued);
END $$;

-- Begins a write, after all that was queued. While it holds the turn, no gate rules, so it may change the rules.
CREATE OR REPLACE FUNCTION write_turn(is_long boolean) RETURNS void {DEFINER} AS $$
DECLARE
    earlier int;
    began timestamptz;
BEGIN
    -- However many there are, no gate waits for these.
    PERFORM enter_queued(NULL);
    BEGIN
        PERFORM pg_advisory_xact_lock({turn});
        SELECT count(*), clock_timestamp() INTO earlier, began FROM queued;
        IF is_long THEN
            RAISE SQLSTATE 'IN002';
        END IF;
    EXCEPTION WHEN SQLSTATE 'IN002' THEN  -- This gives the turn back.
    END;
    -- What is queued from now on is dated later than this write, and enters the ledger after it.
    PERFORM enter_queued(earlier), set_config('inforce.began', began::text, true);
END $$;

-- Begins a gate's write, and sets inforce.queueing to say whether its row must go into the queue.
CREATE OR REPLACE FUNCTION gate_turn() RETURNS void {INVOKER} AS $$
DECLARE
    queueing boolean := true;
BEGIN
    PERFORM pg_advisory_xact_lock({turn});
    IF pg_try_advisory_xact_lock({lock}) THEN
        -- Behind a long queue it takes its place, so that no gate enters many rows at once.
        queueing := NOT enter_queued({batch});
    END IF;
    PERFORM set_config('inforce.queueing', queueing::text, true);
END $$;

-- One short transaction of emptying the queue. True if that is done, or left to a writer that is about to do it.
CREATE OR REPLACE FUNCTION enter_some(wait_ms int) RETURNS boolean {DEFINER} AS $$
DECLARE
    waiting CONSTANT int := (SELECT count(*) FROM (SELECT FROM queued LIMIT {batch} + 1) oldest);
BEGIN
    IF waiting = 0 THEN
        RETURN true;
    ELSIF (waiting <= {batch} OR wait_ms = 0) AND NOT pg_try_advisory_xact_lock({lock}) THEN
        RETURN true;
    END IF;
    PERFORM set_config('lock_timeout', greatest(wait_ms, 20)::text, true);
    PERFORM pg_advisory_xact_lock({lock});
    PERFORM pg_advisory_xact_lock({turn});
    RETURN enter_queued({batch});
END $$;
