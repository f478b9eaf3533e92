-- Where the gate keeps its rows while an import or an erasure holds the write lock. gate_queue.py adds them.
-- Whoever next has that lock enters them, in the name of the login that queued them.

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

-- Waits for a gate that is adding to the queue just now. The exception gives the lock back at once.
CREATE OR REPLACE FUNCTION await_queueing() RETURNS void {INVOKER} AS $$
BEGIN
    PERFORM pg_advisory_xact_lock({queue_lock});
    RAISE SQLSTATE 'IN002';
EXCEPTION WHEN SQLSTATE 'IN002' THEN
END $$;

CREATE OR REPLACE FUNCTION is_queue_open() RETURNS boolean {INVOKER} AS $$
BEGIN
    IF NOT pg_try_advisory_xact_lock_shared({long_work_lock}) THEN
        RETURN true;
    END IF;
    RAISE SQLSTATE 'IN002';
EXCEPTION WHEN SQLSTATE 'IN002' THEN
    RETURN false;
END $$;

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
    PERFORM await_queueing();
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

-- One short transaction of emptying the queue. It asks for the write lock only if there is something to enter.
CREATE OR REPLACE FUNCTION enter_some(wait_ms int) RETURNS boolean {DEFINER} AS $$
BEGIN
    PERFORM set_config('lock_timeout', wait_ms::text, true);
    PERFORM await_queueing();
    IF NOT EXISTS (SELECT FROM queued) THEN
        RETURN true;
    END IF;
    RETURN enter_queued({batch});
END $$;

-- Gives the gate the write lock or the queue's, whichever comes first, and sets inforce.queueing to say which.
-- While it holds the queue's, no writer gets past await_queueing, so no rule can change.
CREATE OR REPLACE FUNCTION gate_turn() RETURNS void {INVOKER} AS $$
DECLARE
    patience CONSTANT text := current_setting('lock_timeout');
    deadline CONSTANT timestamptz := clock_timestamp() + patience::interval;
    queueing boolean;
BEGIN
    PERFORM set_config('lock_timeout', '50ms', true);
    WHILE queueing IS NULL LOOP
        BEGIN
            IF is_queue_open() THEN
                PERFORM pg_advisory_xact_lock({queue_lock});
                IF NOT is_queue_open() THEN
                    RAISE lock_not_available;
                END IF;
                queueing := true;
            ELSE
                -- Behind a long queue it takes its place, so that nobody enters many rows at once.
                queueing := NOT enter_queued({batch});
            END IF;
        EXCEPTION WHEN lock_not_available THEN
            IF clock_timestamp() > deadline THEN
                RAISE;
            END IF;
        END;
    END LOOP;
    PERFORM set_config('lock_timeout', patience, true), set_config('inforce.queueing', queueing::text, true);
END $$;
