-- What keeps the ledger in order, whoever writes and with whatever program. guards.py adds the triggers.

CREATE OR REPLACE FUNCTION refuse_change() RETURNS trigger {INVOKER} AS $$
BEGIN
    RAISE 'history is append-only' USING ERRCODE = 'insufficient_privilege';
END $$;

CREATE OR REPLACE FUNCTION take_turn() RETURNS trigger {DEFINER} AS $$
BEGIN
    PERFORM pg_advisory_xact_lock({lock});
    IF (SELECT moved_to FROM workspace) IS NOT NULL THEN
        RAISE '{moved}' USING ERRCODE = 'IN001';
    END IF;
    RETURN NULL;
END $$;

CREATE OR REPLACE FUNCTION check_entry() RETURNS trigger {DEFINER} AS $$
DECLARE
    stated CONSTANT jsonb := convert_from(NEW.body, 'UTF8')::jsonb;
    previous CONSTANT bytea := (SELECT e.leaf FROM entry e WHERE e.tenant = NEW.tenant AND e.entry = NEW.entry - 1);
BEGIN
    -- What waited in the gate's queue is the work of the login that put it there.
    IF NEW.actor <> coalesce((SELECT q.login FROM queued q WHERE q.leaf = NEW.leaf), session_user)
        OR stated ->> 'actor' IS DISTINCT FROM NEW.actor THEN
        RAISE 'a ledger entry must be in the name of the login that writes it' USING ERRCODE = 'insufficient_privilege';
    END IF;
    IF (previous IS NULL AND NEW.entry <> 0) OR NEW.leaf <> sha256('\x00'::bytea || NEW.body)
        OR NOT stated @> jsonb_build_object(
            'tree', NEW.tenant, 'index', NEW.entry, 'time', NEW.time, 'action', NEW.action,
            'shared_size', NEW.shared_size, 'previous', encode(previous, 'hex'), 'workspace', (SELECT id FROM workspace)
        ) THEN
        RAISE 'a ledger entry must follow from the one before it' USING ERRCODE = 'insufficient_privilege';
    END IF;
    RETURN NULL;
END $$;

-- A row counts as the work of its entry's author. So it can join no earlier entry, and cannot be left for a later one.
CREATE TABLE IF NOT EXISTS awaited_entry (tenant text COLLATE "C", entry bigint, PRIMARY KEY (tenant, entry));

CREATE OR REPLACE FUNCTION check_rows() RETURNS trigger {DEFINER} AS $$
DECLARE
    place record;
BEGIN
    FOR place IN SELECT DISTINCT a.tenant, a.entry FROM added a LOOP
        IF EXISTS (SELECT FROM entry e WHERE e.tenant = place.tenant AND e.entry = place.entry) THEN
            RAISE 'history is append-only' USING ERRCODE = 'insufficient_privilege';
        END IF;
        INSERT INTO awaited_entry VALUES (place.tenant, place.entry) ON CONFLICT DO NOTHING;
    END LOOP;
    RETURN NULL;
END $$;

CREATE OR REPLACE FUNCTION check_awaited() RETURNS trigger {DEFINER} AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM entry e WHERE e.tenant = NEW.tenant AND e.entry = NEW.entry) THEN
        RAISE 'rows must come with their ledger entry' USING ERRCODE = 'insufficient_privilege';
    END IF;
    DELETE FROM awaited_entry a WHERE a.tenant = NEW.tenant AND a.entry = NEW.entry;
    RETURN NULL;
END $$;

DROP TRIGGER IF EXISTS arrives ON awaited_entry;
CREATE CONSTRAINT TRIGGER arrives AFTER INSERT ON awaited_entry DEFERRABLE INITIALLY DEFERRED
FOR EACH ROW EXECUTE FUNCTION check_awaited();
