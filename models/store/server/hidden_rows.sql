-- What a login may learn about rows that are hidden from it. models/store/hidden_rows.py says what each answers.

-- The trees that are not hidden, for a caller who has the right to ask at all. Null, which nothing differs from, is all.
CREATE OR REPLACE FUNCTION seen_by(wanted text) RETURNS text[] STABLE {DEFINER} AS $$
BEGIN
    IF cardinality(granted(wanted)) = 0 THEN
        RAISE insufficient_privilege;
    END IF;
    RETURN CASE WHEN '*' = ANY (granted('see')) THEN NULL ELSE granted('see') || ARRAY['', '*'] END;
END $$;

CREATE OR REPLACE FUNCTION require(tree text, wanted text) RETURNS void STABLE {DEFINER} AS $$
BEGIN
    IF NOT may(tree, wanted) THEN
        RAISE insufficient_privilege;
    END IF;
END $$;

CREATE OR REPLACE FUNCTION unseen_held(kind text, ids text[]) RETURNS text[] STABLE {DEFINER} AS $$
DECLARE
    seen CONSTANT text[] := seen_by('read');
BEGIN
    RETURN ARRAY(
        SELECT id FROM inforce.record WHERE kind = 'record' AND id = ANY (ids) AND tenant <> ALL (seen)
        UNION SELECT id FROM decision WHERE kind = 'decision' AND id = ANY (ids) AND tenant <> ALL (seen)
    );
END $$;

CREATE OR REPLACE FUNCTION unseen_name(target text) RETURNS boolean STABLE {DEFINER} COST 1000 AS $$
DECLARE
    seen CONSTANT text[] := seen_by('memory');
BEGIN
    RETURN EXISTS (SELECT FROM inforce.record WHERE id = target AND tenant <> ALL (seen))
        OR EXISTS (SELECT FROM inforce.record WHERE key = target AND tenant <> ALL (seen));
END $$;

CREATE OR REPLACE FUNCTION unseen_links(tree text) RETURNS boolean STABLE {DEFINER} AS $$
DECLARE
    seen CONSTANT text[] := seen_by('memory');
    size CONSTANT bigint := (SELECT coalesce(max(e.entry), -1) + 1 FROM entry e WHERE e.tenant = tree);
BEGIN
    PERFORM require(tree, 'memory');
    RETURN EXISTS (
        SELECT FROM link l
        WHERE l.tenant <> ALL (seen) AND l.relation = 'derived_from' AND l.state = 'stated' AND l.target_record IS NULL
        AND (EXISTS (SELECT FROM inforce.record r WHERE r.id = l.target AND r.tenant = tree AND r.entry + 0 = size)
            OR EXISTS (SELECT FROM inforce.record r WHERE r.key = l.target AND r.tenant = tree AND r.entry + 0 = size))
        AND NOT EXISTS (SELECT FROM inforce.record r WHERE r.id = l.target AND r.tenant = l.tenant)
        AND NOT EXISTS (SELECT FROM inforce.record r WHERE r.key = l.target AND r.tenant = l.tenant)
        AND NOT EXISTS (
            SELECT FROM link m
            WHERE m.tenant = l.tenant AND m.number = l.number AND (m.entry + 0, m.ordinal) > (l.entry, l.ordinal)
        )
    );
END $$;

CREATE OR REPLACE FUNCTION unseen_waiting(kind text, ids text[]) RETURNS boolean STABLE {DEFINER} AS $$
BEGIN
    PERFORM seen_by('memory');
    RETURN EXISTS (
        SELECT FROM (
            SELECT DISTINCT ON (number) assigned FROM (
                SELECT number, entry, ordinal, assigned FROM inforce.record
                WHERE kind = 'record' AND tenant = '' AND id = ANY (ids)
                UNION ALL
                SELECT number, entry, ordinal, assigned FROM decision
                WHERE kind = 'decision' AND tenant = '' AND id = ANY (ids)
            ) states ORDER BY number, entry DESC, ordinal DESC
        ) latest WHERE assigned IS NULL
    );
END $$;

CREATE OR REPLACE FUNCTION unseen_quarantined() RETURNS bigint STABLE {DEFINER} AS $$
BEGIN
    PERFORM seen_by('read');
    RETURN (
        SELECT count(*) FROM (
            SELECT DISTINCT ON (number) id, assigned FROM inforce.record WHERE tenant = ''
            ORDER BY number, entry DESC, ordinal DESC
        ) latest WHERE id IS NOT NULL AND assigned IS NULL
    );
END $$;

CREATE OR REPLACE FUNCTION unseen_sessions(tree text) RETURNS text[] STABLE {DEFINER} AS $$
DECLARE
    seen CONSTANT text[] := seen_by('read');
BEGIN
    PERFORM require(tree, 'read');
    RETURN ARRAY(
        WITH latest AS (
            SELECT DISTINCT ON (tenant, number) tenant, details FROM inforce.record
            WHERE tenant = tree OR tenant <> ALL (seen) ORDER BY tenant, number, entry DESC, ordinal DESC
        )
        SELECT min(details) FILTER (WHERE tenant = tree) FROM latest WHERE strpos(details, '"session_id"') > 0
        GROUP BY substring(details FROM '"session_id": ("(?:[^"\\]|\\.)*")')
        HAVING bool_or(tenant = tree) AND bool_or(tenant <> tree)
    );
END $$;

CREATE OR REPLACE FUNCTION unseen_memory_size(tree text) RETURNS bigint STABLE {DEFINER} AS $$
BEGIN
    PERFORM require(tree, 'see');
    RETURN 1 + greatest(
        -1,
        (SELECT max(r.entry) FROM inforce.record r WHERE r.tenant = tree),
        (SELECT max(l.entry) FROM link l WHERE l.tenant = tree)
    );
END $$;

CREATE OR REPLACE FUNCTION unseen_last_decision(tree text) RETURNS bigint STABLE {DEFINER} AS $$
BEGIN
    PERFORM require(tree, 'decide');
    RETURN (SELECT coalesce(max(number), 0) FROM decision WHERE tenant = tree);
END $$;

CREATE OR REPLACE FUNCTION unseen_request(tree text, wanted text) RETURNS boolean STABLE {DEFINER} AS $$
BEGIN
    PERFORM require(tree, 'decide');
    RETURN EXISTS (SELECT FROM decision WHERE tenant = tree AND request_id = wanted)
        OR EXISTS (SELECT FROM decision WHERE tenant = tree AND id = wanted AND source IS NULL)
        OR EXISTS (SELECT FROM queued WHERE tenant = tree AND wanted IN (id, request_id));
END $$;
