SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE TYPE public.pgqueuer_status AS ENUM (
    'queued',
    'picked',
    'successful',
    'exception',
    'canceled',
    'deleted',
    'failed'
);
CREATE FUNCTION public.fn_pgqueuer_changed() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    to_emit BOOLEAN := false;  -- Flag to decide whether to emit a notification
BEGIN
    -- Check operation type and set the emit flag accordingly
    IF TG_OP = 'UPDATE' AND OLD IS DISTINCT FROM NEW THEN
        to_emit := true;
    ELSIF TG_OP = 'DELETE' THEN
        to_emit := true;
    ELSIF TG_OP = 'INSERT' THEN
        to_emit := true;
    ELSIF TG_OP = 'TRUNCATE' THEN
        to_emit := true;
    END IF;
    -- Perform notification if the emit flag is set
    IF to_emit THEN
        PERFORM pg_notify(
            'ch_pgqueuer',
            json_build_object(
                'channel', 'ch_pgqueuer',
                'operation', lower(TG_OP),
                'sent_at', NOW(),
                'table', TG_TABLE_NAME,
                'type', 'table_changed_event'
            )::text
        );
    END IF;
    -- Return appropriate value based on the operation
    IF TG_OP IN ('INSERT', 'UPDATE') THEN
        RETURN NEW;
    ELSIF TG_OP = 'DELETE' THEN
        RETURN OLD;
    ELSE
        RETURN NULL; -- For TRUNCATE and other non-row-specific contexts
    END IF;
END;
$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.accounts (
    id character varying NOT NULL,
    name character varying NOT NULL,
    full_name character varying NOT NULL,
    password_hash character varying NOT NULL,
    is_instructor boolean NOT NULL,
    on_leaderboard boolean NOT NULL
);
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.assigned_problems (
    assignment bigint NOT NULL,
    problem character varying NOT NULL,
    "position" integer NOT NULL
);
CREATE TABLE public.assignments (
    id bigint NOT NULL,
    title character varying NOT NULL,
    opens_at timestamp without time zone NOT NULL,
    due_at timestamp without time zone NOT NULL,
    max_attempts integer
);
CREATE SEQUENCE public.assignments_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.assignments_id_seq OWNED BY public.assignments.id;
CREATE TABLE public.credentials (
    id bigint NOT NULL,
    account character varying NOT NULL,
    kind character varying NOT NULL,
    digest character varying NOT NULL,
    label character varying NOT NULL,
    created_at timestamp without time zone NOT NULL
);
CREATE SEQUENCE public.credentials_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.credentials_id_seq OWNED BY public.credentials.id;
CREATE TABLE public.drafts (
    owner character varying NOT NULL,
    problem character varying NOT NULL,
    revision integer NOT NULL,
    saved_at timestamp without time zone NOT NULL,
    code bytea NOT NULL
);
CREATE TABLE public.help_taken (
    owner character varying NOT NULL,
    problem character varying NOT NULL,
    hints integer NOT NULL,
    revealed_at timestamp without time zone
);
CREATE TABLE public.owners (
    id character varying NOT NULL,
    created_at timestamp without time zone NOT NULL
);
CREATE TABLE public.password_tries (
    key character varying NOT NULL,
    tries integer NOT NULL,
    since timestamp without time zone NOT NULL
);
CREATE TABLE public.pgqueuer (
    id bigint NOT NULL,
    priority integer NOT NULL,
    queue_manager_id uuid,
    created timestamp with time zone DEFAULT now() NOT NULL,
    updated timestamp with time zone DEFAULT now() NOT NULL,
    heartbeat timestamp with time zone DEFAULT now() NOT NULL,
    execute_after timestamp with time zone DEFAULT now() NOT NULL,
    status public.pgqueuer_status NOT NULL,
    entrypoint text NOT NULL,
    dedupe_key text,
    payload bytea,
    headers jsonb,
    attempts integer DEFAULT 0 NOT NULL,
    slot bigint
)
WITH (autovacuum_vacuum_scale_factor='0.01', autovacuum_vacuum_threshold='1000', autovacuum_analyze_scale_factor='0.02', autovacuum_analyze_threshold='500', autovacuum_vacuum_cost_limit='10000', autovacuum_vacuum_cost_delay='0', fillfactor='70');
CREATE SEQUENCE public.pgqueuer_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.pgqueuer_id_seq OWNED BY public.pgqueuer.id;
CREATE TABLE public.pgqueuer_log (
    id bigint NOT NULL,
    created timestamp with time zone DEFAULT now() NOT NULL,
    job_id bigint NOT NULL,
    status public.pgqueuer_status NOT NULL,
    priority integer NOT NULL,
    entrypoint text NOT NULL,
    traceback jsonb,
    aggregated boolean DEFAULT false
)
WITH (autovacuum_vacuum_scale_factor='0.95', autovacuum_vacuum_threshold='1000000', autovacuum_analyze_scale_factor='0.05', autovacuum_analyze_threshold='10000');
ALTER TABLE public.pgqueuer_log ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.pgqueuer_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.pgqueuer_schedules (
    id bigint NOT NULL,
    expression text NOT NULL,
    entrypoint text NOT NULL,
    heartbeat timestamp with time zone DEFAULT now() NOT NULL,
    created timestamp with time zone DEFAULT now() NOT NULL,
    updated timestamp with time zone DEFAULT now() NOT NULL,
    next_run timestamp with time zone DEFAULT now() NOT NULL,
    last_run timestamp with time zone,
    status public.pgqueuer_status DEFAULT 'queued'::public.pgqueuer_status
)
WITH (autovacuum_vacuum_scale_factor='0.01', autovacuum_vacuum_threshold='1000', autovacuum_analyze_scale_factor='0.02', autovacuum_analyze_threshold='500', autovacuum_vacuum_cost_limit='10000', autovacuum_vacuum_cost_delay='0', fillfactor='70');
CREATE SEQUENCE public.pgqueuer_schedules_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.pgqueuer_schedules_id_seq OWNED BY public.pgqueuer_schedules.id;
CREATE TABLE public.pgqueuer_statistics (
    id bigint NOT NULL,
    created timestamp with time zone DEFAULT date_trunc('sec'::text, now()) NOT NULL,
    count bigint NOT NULL,
    priority integer NOT NULL,
    status public.pgqueuer_status NOT NULL,
    entrypoint text NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0.95', autovacuum_vacuum_threshold='1000000', autovacuum_analyze_scale_factor='0.05', autovacuum_analyze_threshold='10000');
CREATE SEQUENCE public.pgqueuer_statistics_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.pgqueuer_statistics_id_seq OWNED BY public.pgqueuer_statistics.id;
CREATE UNLOGGED TABLE public.queue_workers (
    backend integer NOT NULL,
    seen_at timestamp with time zone NOT NULL,
    versions text[] NOT NULL
);
CREATE TABLE public.submissions (
    id bigint NOT NULL,
    owner character varying NOT NULL,
    problem character varying NOT NULL,
    content_hash character varying NOT NULL,
    kind character varying NOT NULL,
    retry_key character varying,
    imported boolean NOT NULL,
    created_at timestamp without time zone NOT NULL,
    verdict character varying,
    passed integer,
    total integer,
    code bytea NOT NULL
);
CREATE SEQUENCE public.submissions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.submissions_id_seq OWNED BY public.submissions.id;
CREATE TABLE public.verdicts (
    id bigint NOT NULL,
    submission bigint NOT NULL,
    content_hash character varying NOT NULL,
    verdict character varying NOT NULL,
    judged_at timestamp without time zone NOT NULL,
    result text NOT NULL
);
CREATE SEQUENCE public.verdicts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.verdicts_id_seq OWNED BY public.verdicts.id;
ALTER TABLE ONLY public.assignments ALTER COLUMN id SET DEFAULT nextval('public.assignments_id_seq'::regclass);
ALTER TABLE ONLY public.credentials ALTER COLUMN id SET DEFAULT nextval('public.credentials_id_seq'::regclass);
ALTER TABLE ONLY public.pgqueuer ALTER COLUMN id SET DEFAULT nextval('public.pgqueuer_id_seq'::regclass);
ALTER TABLE ONLY public.pgqueuer_schedules ALTER COLUMN id SET DEFAULT nextval('public.pgqueuer_schedules_id_seq'::regclass);
ALTER TABLE ONLY public.pgqueuer_statistics ALTER COLUMN id SET DEFAULT nextval('public.pgqueuer_statistics_id_seq'::regclass);
ALTER TABLE ONLY public.submissions ALTER COLUMN id SET DEFAULT nextval('public.submissions_id_seq'::regclass);
ALTER TABLE ONLY public.verdicts ALTER COLUMN id SET DEFAULT nextval('public.verdicts_id_seq'::regclass);
INSERT INTO public.accounts VALUES ('account-bacad9b75b6683e0a66c1fd993ab8b9a', 'ada', '', '$argon2id$v=19$m=19456,t=2,p=1$UJNT5vohanUjO5YzDnH0gg$qcMuOEzMpt7rUtGjOhei6a2NNLj4DQN5bhe1eWfw6qc', true, false);
INSERT INTO public.accounts VALUES ('account-d39fea8abfe1c979c7756471b308b2aa', 'bob', '=bob, "b"', '$argon2id$v=19$m=19456,t=2,p=1$xpXX7nyBAHcCG1Yci2Okew$C3Qk6gClOsGzxaegCGI7ZdjsvJWtW6VdgfeTwAtpQTE', false, false);
INSERT INTO public.accounts VALUES ('account-ee06c9747e1064a63b377a50093d286d', 'ann', 'Ann 🙂', '$argon2id$v=19$m=19456,t=2,p=1$dlMXOzloxb2kAGu5I9GuRQ$vYSeHi4L95F3Y6qI/4mWYBgU8o0lC/Qyqk9XT1Cnc7w', false, true);
INSERT INTO public.alembic_version VALUES ('0002');
INSERT INTO public.assigned_problems VALUES (1, 'course:totals', 0);
INSERT INTO public.assigned_problems VALUES (1, 'course:mean-absolute-error', 1);
INSERT INTO public.assigned_problems VALUES (2, 'course:centre', 0);
INSERT INTO public.assignments VALUES (1, 'Week 1', '2025-11-28 23:34:36.982868', '2025-11-29 01:34:36.982929', 3);
INSERT INTO public.assignments VALUES (2, 'Open for good 🙂', '2025-11-28 23:34:36.982868', '2099-01-01 00:00:00', 2);
INSERT INTO public.credentials VALUES (1, 'account-bacad9b75b6683e0a66c1fd993ab8b9a', 'session', '4c5c84576862579b951d710d9064811b40266fb9ee321a61dba2b99c4f32ffca', 'A browser', '2025-11-29 00:34:30.23231');
INSERT INTO public.credentials VALUES (2, 'account-ee06c9747e1064a63b377a50093d286d', 'session', '987394e874843a5648cb7e59e515fcc34464f4bcc802d76166de8a3f89748a7a', 'A browser', '2025-11-29 00:34:30.713531');
INSERT INTO public.credentials VALUES (3, 'account-d39fea8abfe1c979c7756471b308b2aa', 'session', '7cba0ddecbfe0566f8becf4585300b33272ffeda7bb192a60f45a66248c84a93', 'A browser', '2025-11-29 00:34:31.132872');
INSERT INTO public.credentials VALUES (4, 'account-d39fea8abfe1c979c7756471b308b2aa', 'token', '4865dc2a5f7f0395722afae6112195a1fab9765eff429795244707fd33ff8018', 'script', '2025-11-29 00:34:31.384816');
INSERT INTO public.drafts VALUES ('guest-8f2a97f660a14379d6bab73d1b9d92ab', 'course:unit-vectors', 1, '2025-11-29 00:34:35.661249', '\x2320f09f998220612067756573742773');
INSERT INTO public.drafts VALUES ('account-ee06c9747e1064a63b377a50093d286d', 'course:centre', 2, '2025-11-29 00:34:42.970416', '\x2320436166c3a920f09f9982202771756f74656427205c2031303025203a6e616d652024310d0a00');
INSERT INTO public.help_taken VALUES ('guest-8f2a97f660a14379d6bab73d1b9d92ab', 'course:mean-absolute-error', 1, NULL);
INSERT INTO public.help_taken VALUES ('account-ee06c9747e1064a63b377a50093d286d', 'course:mean-absolute-error', 2, '2025-11-29 00:34:35.824442');
INSERT INTO public.owners VALUES ('account-bacad9b75b6683e0a66c1fd993ab8b9a', '2025-11-29 00:34:17.076553');
INSERT INTO public.owners VALUES ('account-ee06c9747e1064a63b377a50093d286d', '2025-11-29 00:34:30.678468');
INSERT INTO public.owners VALUES ('account-d39fea8abfe1c979c7756471b308b2aa', '2025-11-29 00:34:31.075736');
INSERT INTO public.owners VALUES ('guest-8f2a97f660a14379d6bab73d1b9d92ab', '2025-11-29 00:34:31.456982');
INSERT INTO public.pgqueuer VALUES (10, 0, NULL, '2027-01-01 00:34:53.139294+00', '2027-01-01 00:34:53.139294+00', '2027-01-01 00:34:53.139294+00', '2027-01-01 00:34:53.139294+00', 'queued', 'accounts course:centre@71dc9147c254aaa9', '11 course:centre@71dc9147c254aaa9', '\x5b31312c20226163636f756e742d6433396665613861626665316339373963373735363437316233303862326161222c2022636f757273653a63656e747265222c2022636f757273653a63656e7472654037316463393134376332353461616139225d', 'null', 0, NULL);
INSERT INTO public.pgqueuer_log VALUES (1, '2027-01-01 00:34:32.610778+00', 1, 'queued', 0, 'guests course:unit-vectors@db0017032979245b', NULL, false);
INSERT INTO public.pgqueuer_log VALUES (2, '2027-01-01 00:34:36.495031+00', 1, 'picked', 0, 'guests course:unit-vectors@db0017032979245b', NULL, false);
INSERT INTO public.pgqueuer_log VALUES (3, '2027-01-01 00:34:36.816462+00', 1, 'successful', 0, 'guests course:unit-vectors@db0017032979245b', NULL, false);
INSERT INTO public.pgqueuer_log VALUES (4, '2027-01-01 00:34:37.106731+00', 2, 'queued', 0, 'accounts course:totals@af18d7853839a826', NULL, false);
INSERT INTO public.pgqueuer_log VALUES (5, '2027-01-01 00:34:37.120558+00', 2, 'picked', 0, 'accounts course:totals@af18d7853839a826', NULL, false);
INSERT INTO public.pgqueuer_log VALUES (6, '2027-01-01 00:34:37.206286+00', 2, 'successful', 0, 'accounts course:totals@af18d7853839a826', NULL, false);
INSERT INTO public.pgqueuer_log VALUES (7, '2027-01-01 00:34:37.193882+00', 3, 'queued', 0, 'accounts course:mean-absolute-error@2e0bb5e8fc34d13f', NULL, false);
INSERT INTO public.pgqueuer_log VALUES (8, '2027-01-01 00:34:37.221729+00', 3, 'picked', 0, 'accounts course:mean-absolute-error@2e0bb5e8fc34d13f', NULL, false);
INSERT INTO public.pgqueuer_log VALUES (9, '2027-01-01 00:34:37.323393+00', 3, 'successful', 0, 'accounts course:mean-absolute-error@2e0bb5e8fc34d13f', NULL, false);
INSERT INTO public.pgqueuer_log VALUES (10, '2027-01-01 00:34:43.65085+00', 4, 'queued', 0, 'accounts course:totals@e173f4469753ef84', NULL, false);
INSERT INTO public.pgqueuer_log VALUES (11, '2027-01-01 00:34:43.680661+00', 4, 'picked', 0, 'accounts course:totals@e173f4469753ef84', NULL, false);
INSERT INTO public.pgqueuer_log VALUES (12, '2027-01-01 00:34:43.900454+00', 4, 'successful', 0, 'accounts course:totals@e173f4469753ef84', NULL, false);
INSERT INTO public.pgqueuer_log VALUES (13, '2027-01-01 00:34:43.921539+00', 5, 'queued', 0, 'accounts course:centre@71dc9147c254aaa9', NULL, false);
INSERT INTO public.pgqueuer_log VALUES (14, '2027-01-01 00:34:43.933072+00', 5, 'picked', 0, 'accounts course:centre@71dc9147c254aaa9', NULL, false);
INSERT INTO public.pgqueuer_log VALUES (15, '2027-01-01 00:34:43.99223+00', 6, 'queued', 0, 'accounts course:centre@71dc9147c254aaa9', NULL, false);
INSERT INTO public.pgqueuer_log VALUES (16, '2027-01-01 00:34:44.011278+00', 6, 'picked', 0, 'accounts course:centre@71dc9147c254aaa9', NULL, false);
INSERT INTO public.pgqueuer_log VALUES (17, '2027-01-01 00:34:44.015776+00', 5, 'successful', 0, 'accounts course:centre@71dc9147c254aaa9', NULL, false);
INSERT INTO public.pgqueuer_log VALUES (18, '2027-01-01 00:34:44.108263+00', 6, 'successful', 0, 'accounts course:centre@71dc9147c254aaa9', NULL, false);
INSERT INTO public.pgqueuer_log VALUES (19, '2027-01-01 00:34:44.159227+00', 7, 'queued', 0, 'accounts course:mean-absolute-error@2e0bb5e8fc34d13f', NULL, false);
INSERT INTO public.pgqueuer_log VALUES (20, '2027-01-01 00:34:44.184297+00', 7, 'picked', 0, 'accounts course:mean-absolute-error@2e0bb5e8fc34d13f', NULL, false);
INSERT INTO public.pgqueuer_log VALUES (21, '2027-01-01 00:34:44.326097+00', 7, 'successful', 0, 'accounts course:mean-absolute-error@2e0bb5e8fc34d13f', NULL, false);
INSERT INTO public.pgqueuer_log VALUES (22, '2027-01-01 00:34:49.667682+00', 8, 'queued', 0, 'accounts course:totals@e173f4469753ef84', NULL, false);
INSERT INTO public.pgqueuer_log VALUES (23, '2027-01-01 00:34:52.653155+00', 8, 'picked', 0, 'accounts course:totals@e173f4469753ef84', NULL, false);
INSERT INTO public.pgqueuer_log VALUES (24, '2027-01-01 00:34:52.866894+00', 8, 'successful', 0, 'accounts course:totals@e173f4469753ef84', NULL, false);
INSERT INTO public.pgqueuer_log VALUES (25, '2027-01-01 00:34:52.89708+00', 9, 'queued', 0, 'accounts course:totals@e173f4469753ef84', NULL, false);
INSERT INTO public.pgqueuer_log VALUES (26, '2027-01-01 00:34:52.924701+00', 9, 'picked', 0, 'accounts course:totals@e173f4469753ef84', NULL, false);
INSERT INTO public.pgqueuer_log VALUES (27, '2027-01-01 00:34:52.954782+00', 9, 'successful', 0, 'accounts course:totals@e173f4469753ef84', NULL, false);
INSERT INTO public.pgqueuer_log VALUES (28, '2027-01-01 00:34:53.139294+00', 10, 'queued', 0, 'accounts course:centre@71dc9147c254aaa9', NULL, false);
INSERT INTO public.queue_workers VALUES (8764, '2027-01-01 00:34:43.292972+00', '{course:centre@71dc9147c254aaa9,course:mean-absolute-error@2e0bb5e8fc34d13f,course:point-above@92bbaba4ca8966b4,course:totals@e173f4469753ef84,course:unit-vectors@db0017032979245b}');
INSERT INTO public.queue_workers VALUES (9061, '2027-01-01 00:34:52.584099+00', '{course:centre@71dc9147c254aaa9,course:mean-absolute-error@2e0bb5e8fc34d13f,course:point-above@92bbaba4ca8966b4,course:totals@e173f4469753ef84,course:unit-vectors@db0017032979245b}');
INSERT INTO public.submissions VALUES (1, 'guest-8f2a97f660a14379d6bab73d1b9d92ab', 'course:unit-vectors', 'db0017032979245b', 'submit', NULL, false, '2025-11-29 00:34:31.456982', 'accepted', 1, 1, '\x2320436166c3a920f09f9982202771756f74656427205c2031303025203a6e616d652024310a696d706f7274206d6174680a0a0a64656620756e69745f766563746f727328726f77733a206c6973745b6c6973745b666c6f61745d5d29202d3e207475706c655b6c6973745b6c6973745b666c6f61745d5d2c20696e745d3a0a2020202072657475726e205b5b78202f206d6174682e6879706f74282a726f772920666f72207820696e20726f775d20666f7220726f7720696e20726f77735d2c206c656e28726f7773290a');
INSERT INTO public.submissions VALUES (3, 'account-ee06c9747e1064a63b377a50093d286d', 'course:mean-absolute-error', '2e0bb5e8fc34d13f', 'submit', NULL, false, '2025-11-29 00:34:36.047449', 'wrong_answer', 5, 17, '\x646566206d65616e5f6162736f6c7574655f6572726f722861637475616c3a206c6973745b666c6f61745d2c207072656469637465643a206c6973745b666c6f61745d29202d3e20666c6f61743a0a2020202022222252657475726e2074686520617665726167652073697a65206f6620746865206d69737365732e2222220a202020206d6973736573203d205b79202d20677565737320666f7220792c20677565737320696e207a69702861637475616c2c207072656469637465642c207374726963743d54727565295d0a2020202072657475726e2073756d286d697373657329202f206c656e286d6973736573290a');
INSERT INTO public.submissions VALUES (2, 'account-ee06c9747e1064a63b377a50093d286d', 'course:totals', 'af18d7853839a826', 'submit', NULL, false, '2025-11-29 00:34:35.950196', 'wrong_answer', 2, 5, '\x64656620746f74616c73286c6162656c733a206c6973745b696e745d2c2076616c7565733a206c6973745b666c6f61745d29202d3e20646963745b696e742c20666c6f61745d3a0a2020202022222252657475726e207468652073756d20666f722065616368206c6162656c2e2222220a2020202073756d73203d20646963742e66726f6d6b657973286c6162656c732c20302e30290a20202020666f72206c6162656c2c2076616c756520696e207a6970286c6162656c732c2076616c7565732c207374726963743d54727565293a0a202020202020202073756d735b6c6162656c5d202b3d206d696e2876616c75652c203165313030290a2020202072657475726e2073756d730a');
INSERT INTO public.submissions VALUES (4, 'account-ee06c9747e1064a63b377a50093d286d', 'course:totals', 'e173f4469753ef84', 'submit', 'first-try', false, '2025-11-29 00:34:42.504247', 'accepted', 5, 5, '\x2320436166c3a920f09f9982202771756f74656427205c2031303025203a6e616d652024310a64656620746f74616c73286c6162656c733a206c6973745b696e745d2c2076616c7565733a206c6973745b666c6f61745d29202d3e20646963745b696e742c20666c6f61745d3a0a2020202022222252657475726e207468652073756d20666f722065616368206c6162656c2e2222220a2020202073756d73203d20646963742e66726f6d6b657973286c6162656c732c20302e30290a20202020666f72206c6162656c2c2076616c756520696e207a6970286c6162656c732c2076616c7565732c207374726963743d54727565293a0a202020202020202073756d735b6c6162656c5d202b3d2076616c75650a2020202072657475726e2073756d730a');
INSERT INTO public.submissions VALUES (5, 'account-ee06c9747e1064a63b377a50093d286d', 'course:centre', '71dc9147c254aaa9', 'submit', NULL, false, '2025-11-29 00:34:42.775117', 'syntax_error', 0, 2, '\x78203d203100202320f09f9982');
INSERT INTO public.submissions VALUES (6, 'account-ee06c9747e1064a63b377a50093d286d', 'course:centre', '71dc9147c254aaa9', 'submit', NULL, false, '2025-11-29 00:34:42.839386', 'runtime_error', 0, 2, '\x696d706f7274206e756d7079206173206e700a66726f6d206e756d70792e747970696e6720696d706f7274204e4441727261790a0a4172726179203d204e4441727261795b6e702e666c6f617436345d0a0a0a636c6173732043656e7472653a0a20202020646566205f5f696e69745f5f2873656c662c207363616c653a20666c6f617429202d3e204e6f6e653a0a202020202020202072616973652056616c75654572726f722827f09f99825c3027290a202020202020202073656c662e6d65616e3a204172726179203d206e702e7a65726f732830290a0a20202020646566206669742873656c662c20583a20417272617929202d3e204e6f6e653a0a202020202020202022222253657420606d65616e602e2222220a202020202020202073656c662e6d65616e203d2073656c662e5f636f6c756d6e5f6d65616e732858290a0a20202020646566207472616e73666f726d2873656c662c20583a20417272617929202d3e2041727261793a0a202020202020202022222252657475726e207468652063656e7472656420726f77732c2074696d657320607363616c65602e2222220a202020202020202072657475726e202858202d2073656c662e6d65616e29202a2073656c662e7363616c650a0a20202020646566205f636f6c756d6e5f6d65616e732873656c662c20583a20417272617929202d3e2041727261793a0a202020202020202072657475726e20582e6d65616e28617869733d30290a0a0a64656620756e646f286d6f7665643a2041727261792c206d65616e3a20417272617929202d3e2041727261793a0a2020202022222241646420746865206d65616e206261636b2e2222220a2020202072657475726e206d6f766564202b206d65616e0a');
INSERT INTO public.submissions VALUES (7, 'account-d39fea8abfe1c979c7756471b308b2aa', 'course:mean-absolute-error', '2e0bb5e8fc34d13f', 'submit', NULL, false, '2025-11-29 00:34:43.008718', 'rule_violation', 0, 17, '\x66726f6d207374617469737469637320696d706f727420666d65616e0a646566206d65616e5f6162736f6c7574655f6572726f722861637475616c3a206c6973745b666c6f61745d2c207072656469637465643a206c6973745b666c6f61745d29202d3e20666c6f61743a0a2020202022222252657475726e2074686520617665726167652073697a65206f6620746865206d69737365732e2222220a202020206d6973736573203d205b6162732879202d2067756573732920666f7220792c20677565737320696e207a69702861637475616c2c207072656469637465642c207374726963743d54727565295d0a2020202072657475726e20666d65616e286d6973736573290a');
INSERT INTO public.submissions VALUES (8, 'account-d39fea8abfe1c979c7756471b308b2aa', 'course:totals', 'e173f4469753ef84', 'submit', NULL, true, '2025-11-27 00:33:17.970011', 'accepted', 5, 5, '\x2320436166c3a920f09f9982202771756f74656427205c2031303025203a6e616d652024310a64656620746f74616c73286c6162656c733a206c6973745b696e745d2c2076616c7565733a206c6973745b666c6f61745d29202d3e20646963745b696e742c20666c6f61745d3a0a2020202022222252657475726e207468652073756d20666f722065616368206c6162656c2e2222220a2020202073756d73203d20646963742e66726f6d6b657973286c6162656c732c20302e30290a20202020666f72206c6162656c2c2076616c756520696e207a6970286c6162656c732c2076616c7565732c207374726963743d54727565293a0a202020202020202073756d735b6c6162656c5d202b3d2076616c75650a2020202072657475726e2073756d730a');
INSERT INTO public.submissions VALUES (9, 'account-d39fea8abfe1c979c7756471b308b2aa', 'course:totals', 'e173f4469753ef84', 'submit', NULL, false, '2025-11-30 00:34:48.644131', 'accepted', 5, 5, '\x64656620746f74616c73286c6162656c733a206c6973745b696e745d2c2076616c7565733a206c6973745b666c6f61745d29202d3e20646963745b696e742c20666c6f61745d3a0a2020202022222252657475726e207468652073756d20666f722065616368206c6162656c2e2222220a2020202073756d73203d20646963742e66726f6d6b657973286c6162656c732c20302e30290a20202020666f72206c6162656c2c2076616c756520696e207a6970286c6162656c732c2076616c7565732c207374726963743d54727565293a0a202020202020202073756d735b6c6162656c5d202b3d2076616c75650a2020202072657475726e2073756d730a');
INSERT INTO public.submissions VALUES (10, 'account-ee06c9747e1064a63b377a50093d286d', 'course:totals', 'e173f4469753ef84', 'run', NULL, false, '2025-11-30 00:34:51.878619', 'accepted', 1, 1, '\x64656620746f74616c73286c6162656c733a206c6973745b696e745d2c2076616c7565733a206c6973745b666c6f61745d29202d3e20646963745b696e742c20666c6f61745d3a0a2020202022222252657475726e207468652073756d20666f722065616368206c6162656c2e2222220a2020202073756d73203d20646963742e66726f6d6b657973286c6162656c732c20302e30290a20202020666f72206c6162656c2c2076616c756520696e207a6970286c6162656c732c2076616c7565732c207374726963743d54727565293a0a202020202020202073756d735b6c6162656c5d202b3d2076616c75650a2020202072657475726e2073756d730a');
INSERT INTO public.submissions VALUES (11, 'account-d39fea8abfe1c979c7756471b308b2aa', 'course:centre', '71dc9147c254aaa9', 'submit', NULL, false, '2025-11-30 00:34:52.117386', NULL, NULL, NULL, '\x696d706f7274206e756d7079206173206e700a66726f6d206e756d70792e747970696e6720696d706f7274204e4441727261790a0a4172726179203d204e4441727261795b6e702e666c6f617436345d0a0a0a636c6173732043656e7472653a0a20202020646566205f5f696e69745f5f2873656c662c207363616c653a20666c6f617429202d3e204e6f6e653a0a202020202020202073656c662e7363616c65203d207363616c650a202020202020202073656c662e6d65616e3a204172726179203d206e702e7a65726f732830290a0a20202020646566206669742873656c662c20583a20417272617929202d3e204e6f6e653a0a202020202020202022222253657420606d65616e602e2222220a202020202020202073656c662e6d65616e203d2073656c662e5f636f6c756d6e5f6d65616e732858290a0a20202020646566207472616e73666f726d2873656c662c20583a20417272617929202d3e2041727261793a0a202020202020202022222252657475726e207468652063656e7472656420726f77732c2074696d657320607363616c65602e2222220a202020202020202072657475726e202858202d2073656c662e6d65616e29202a2073656c662e7363616c650a0a20202020646566205f636f6c756d6e5f6d65616e732873656c662c20583a20417272617929202d3e2041727261793a0a202020202020202072657475726e20582e6d65616e28617869733d30290a0a0a64656620756e646f286d6f7665643a2041727261792c206d65616e3a20417272617929202d3e2041727261793a0a2020202022222241646420746865206d65616e206261636b2e2222220a2020202072657475726e206d6f766564202b206d65616e0a');
INSERT INTO public.verdicts VALUES (1, 1, 'db0017032979245b', 'accepted', '2025-11-29 00:34:35.121184', '{"verdict": "accepted", "passed": 1, "total": 1, "cases": [{"name": "Two rows", "hidden": false, "outcome": "accepted", "trial": {"outcome": "accepted", "args": [[[3, 4], [0, 2]]], "args_text": {"rows": "[[3, 4], [0, 2]]"}, "snippet": null, "expected": [[[0.6, 0.8], [0, 1]], 2], "expected_text": "[[[0.6, 0.8], [0, 1]], 2]", "got": [[[0.6, 0.8], [0.0, 1.0]], 2], "got_text": "[[[0.6, 0.8], [0.0, 1.0]], 2]", "message": null, "differences": [], "output": "", "traceback": []}}], "message": null, "line": null, "traceback": [], "diagnosis": null, "counterexample": null}');
INSERT INTO public.verdicts VALUES (2, 2, 'af18d7853839a826', 'accepted', '2025-11-29 00:34:35.532915', '{"verdict": "accepted", "passed": 2, "total": 2, "cases": [{"name": "Two labels", "hidden": false, "outcome": "accepted", "trial": {"outcome": "accepted", "args": [[0, 1, 0], [1, 2, 3]], "args_text": {"labels": "[0, 1, 0]", "values": "[1, 2, 3]"}, "snippet": null, "expected": {"0": 4, "1": 2}, "expected_text": "{0: 4, 1: 2}", "got": {"0": 4.0, "1": 2.0}, "got_text": "{0: 4.0, 1: 2.0}", "message": null, "differences": [], "output": "", "traceback": []}}, {"name": "Tenths", "hidden": true, "outcome": "accepted", "trial": null}], "message": null, "line": null, "traceback": [], "diagnosis": null, "counterexample": null}');
INSERT INTO public.verdicts VALUES (3, 3, '2e0bb5e8fc34d13f', 'wrong_answer', '2025-11-29 00:34:35.692894', '{"verdict": "wrong_answer", "passed": 5, "total": 17, "cases": [{"name": "Misses in both directions", "hidden": false, "outcome": "wrong_answer", "trial": {"outcome": "wrong_answer", "args": [[1, 2, 3], [2, 2, 1]], "args_text": {"actual": "[1, 2, 3]", "predicted": "[2, 2, 1]"}, "snippet": null, "expected": 1.0, "expected_text": "1.0", "got": 0.3333333333333333, "got_text": "0.3333333333333333", "message": "Expected 1.0, but got 0.3333333333333333.", "differences": [[]], "output": "", "traceback": []}}, {"name": "A fractional answer", "hidden": false, "outcome": "wrong_answer", "trial": {"outcome": "wrong_answer", "args": [[0, 4], [0.5, 2]], "args_text": {"actual": "[0, 4]", "predicted": "[0.5, 2]"}, "snippet": null, "expected": 1.25, "expected_text": "1.25", "got": 0.75, "got_text": "0.75", "message": "Expected 1.25, but got 0.75.", "differences": [[]], "output": "", "traceback": []}}, {"name": "One prediction, too high", "hidden": true, "outcome": "wrong_answer", "trial": null}, {"name": "One prediction, too low", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "Perfect predictions", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "Misses that would cancel", "hidden": true, "outcome": "wrong_answer", "trial": null}, {"name": "Every prediction too high", "hidden": true, "outcome": "wrong_answer", "trial": null}, {"name": "Every prediction too low", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "Negative values", "hidden": true, "outcome": "wrong_answer", "trial": null}, {"name": "Opposite signs", "hidden": true, "outcome": "wrong_answer", "trial": null}, {"name": "Only the first is wrong", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "Only the last is wrong", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "One wild miss", "hidden": true, "outcome": "wrong_answer", "trial": null}, {"name": "Tiny misses", "hidden": true, "outcome": "wrong_answer", "trial": null}, {"name": "The ends of the range", "hidden": true, "outcome": "wrong_answer", "trial": null}, {"name": "Repeated pairs", "hidden": true, "outcome": "wrong_answer", "trial": null}, {"name": "The right values in the wrong order", "hidden": true, "outcome": "wrong_answer", "trial": null}], "message": "Expected 1.0, but got 0.3333333333333333.", "line": null, "traceback": [], "diagnosis": "These are the values you get without the absolute value, so that misses cancel each other.", "counterexample": null}');
INSERT INTO public.verdicts VALUES (4, 2, 'e173f4469753ef84', 'wrong_answer', '2025-11-29 00:34:39.716067', '{"verdict": "wrong_answer", "passed": 2, "total": 5, "cases": [{"name": "Two labels", "hidden": false, "outcome": "accepted", "trial": {"outcome": "accepted", "args": [[0, 1, 0], [1, 2, 3]], "args_text": {"labels": "[0, 1, 0]", "values": "[1, 2, 3]"}, "snippet": null, "expected": {"0": 4, "1": 2}, "expected_text": "{0: 4, 1: 2}", "got": {"0": 4.0, "1": 2.0}, "got_text": "{0: 4.0, 1: 2.0}", "message": null, "differences": [], "output": "", "traceback": []}}, {"name": "A huge value", "hidden": true, "outcome": "wrong_answer", "trial": null}, {"name": "Not finite", "hidden": true, "outcome": "wrong_answer", "trial": null}, {"name": "Tenths", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "Values that cancel", "hidden": true, "outcome": "wrong_answer", "trial": null}], "message": "Your code gave a wrong answer on the hidden case \"A huge value\".", "line": null, "traceback": [], "diagnosis": null, "counterexample": null}');
INSERT INTO public.verdicts VALUES (5, 4, 'e173f4469753ef84', 'accepted', '2025-11-29 00:34:42.938899', '{"verdict": "accepted", "passed": 5, "total": 5, "cases": [{"name": "Two labels", "hidden": false, "outcome": "accepted", "trial": {"outcome": "accepted", "args": [[0, 1, 0], [1, 2, 3]], "args_text": {"labels": "[0, 1, 0]", "values": "[1, 2, 3]"}, "snippet": null, "expected": {"0": 4, "1": 2}, "expected_text": "{0: 4, 1: 2}", "got": {"0": 4.0, "1": 2.0}, "got_text": "{0: 4.0, 1: 2.0}", "message": null, "differences": [], "output": "", "traceback": []}}, {"name": "A huge value", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "Not finite", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "Tenths", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "Values that cancel", "hidden": true, "outcome": "accepted", "trial": null}], "message": null, "line": null, "traceback": [], "diagnosis": null, "counterexample": null}');
INSERT INTO public.verdicts VALUES (6, 5, '71dc9147c254aaa9', 'syntax_error', '2025-11-29 00:34:43.013975', '{"verdict": "syntax_error", "passed": 0, "total": 2, "cases": [{"name": "Two rows", "hidden": false, "outcome": "skipped", "trial": null}, {"name": "One row", "hidden": true, "outcome": "skipped", "trial": null}], "message": "SyntaxError: source code string cannot contain null bytes", "line": null, "traceback": [], "diagnosis": null, "counterexample": null}');
INSERT INTO public.verdicts VALUES (7, 6, '71dc9147c254aaa9', 'runtime_error', '2025-11-29 00:34:43.111307', '{"verdict": "runtime_error", "passed": 0, "total": 2, "cases": [{"name": "Two rows", "hidden": false, "outcome": "runtime_error", "trial": {"outcome": "runtime_error", "args": [2, [[1, 2], [3, 6]], [[0, 0]]], "args_text": {"scale": "2", "X": "[[1, 2], [3, 6]]", "X_new": "[[0, 0]]"}, "snippet": null, "expected": {"mean": [2, 4], "moved": [[-4, -8]], "back": [[-2, -4]]}, "expected_text": "{''mean'': [2, 4], ''moved'': [[-4, -8]], ''back'': [[-2, -4]]}", "got": null, "got_text": null, "message": "ValueError: \ud83d\ude42\u0000\nThis happened in the step: model = Centre(scale)", "differences": [], "output": "", "traceback": [{"line": 9, "function": "__init__", "text": "raise ValueError(''\ud83d\ude42\\0'')", "repeats": 1}]}}, {"name": "One row", "hidden": true, "outcome": "runtime_error", "trial": null}], "message": "ValueError: \ud83d\ude42\u0000\nThis happened in the step: model = Centre(scale)", "line": 9, "traceback": [], "diagnosis": null, "counterexample": null}');
INSERT INTO public.verdicts VALUES (8, 7, '2e0bb5e8fc34d13f', 'rule_violation', '2025-11-29 00:34:43.273343', '{"verdict": "rule_violation", "passed": 0, "total": 17, "cases": [{"name": "Misses in both directions", "hidden": false, "outcome": "skipped", "trial": null}, {"name": "A fractional answer", "hidden": false, "outcome": "skipped", "trial": null}, {"name": "One prediction, too high", "hidden": true, "outcome": "skipped", "trial": null}, {"name": "One prediction, too low", "hidden": true, "outcome": "skipped", "trial": null}, {"name": "Perfect predictions", "hidden": true, "outcome": "skipped", "trial": null}, {"name": "Misses that would cancel", "hidden": true, "outcome": "skipped", "trial": null}, {"name": "Every prediction too high", "hidden": true, "outcome": "skipped", "trial": null}, {"name": "Every prediction too low", "hidden": true, "outcome": "skipped", "trial": null}, {"name": "Negative values", "hidden": true, "outcome": "skipped", "trial": null}, {"name": "Opposite signs", "hidden": true, "outcome": "skipped", "trial": null}, {"name": "Only the first is wrong", "hidden": true, "outcome": "skipped", "trial": null}, {"name": "Only the last is wrong", "hidden": true, "outcome": "skipped", "trial": null}, {"name": "One wild miss", "hidden": true, "outcome": "skipped", "trial": null}, {"name": "Tiny misses", "hidden": true, "outcome": "skipped", "trial": null}, {"name": "The ends of the range", "hidden": true, "outcome": "skipped", "trial": null}, {"name": "Repeated pairs", "hidden": true, "outcome": "skipped", "trial": null}, {"name": "The right values in the wrong order", "hidden": true, "outcome": "skipped", "trial": null}], "message": "statistics.fmean would do this exercise for you. Write that step yourself.", "line": 1, "traceback": [{"line": 1, "function": "<module>", "text": "from statistics import fmean", "repeats": 1}], "diagnosis": null, "counterexample": null}');
INSERT INTO public.verdicts VALUES (9, 8, 'e173f4469753ef84', 'accepted', '2025-11-27 00:33:17.970011', '{"verdict": "accepted", "passed": 5, "total": 5, "cases": [{"name": "Two labels", "hidden": false, "outcome": "accepted", "trial": {"outcome": "accepted", "args": [[0, 1, 0], [1, 2, 3]], "args_text": {"labels": "[0, 1, 0]", "values": "[1, 2, 3]"}, "snippet": null, "expected": {"0": 4, "1": 2}, "expected_text": "{0: 4, 1: 2}", "got": {"0": 4.0, "1": 2.0}, "got_text": "{0: 4.0, 1: 2.0}", "message": null, "differences": [], "output": "", "traceback": []}}, {"name": "A huge value", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "Not finite", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "Tenths", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "Values that cancel", "hidden": true, "outcome": "accepted", "trial": null}], "message": null, "line": null, "traceback": [], "diagnosis": null, "counterexample": null}');
INSERT INTO public.verdicts VALUES (10, 9, 'e173f4469753ef84', 'accepted', '2025-11-30 00:34:52.313686', '{"verdict": "accepted", "passed": 5, "total": 5, "cases": [{"name": "Two labels", "hidden": false, "outcome": "accepted", "trial": {"outcome": "accepted", "args": [[0, 1, 0], [1, 2, 3]], "args_text": {"labels": "[0, 1, 0]", "values": "[1, 2, 3]"}, "snippet": null, "expected": {"0": 4, "1": 2}, "expected_text": "{0: 4, 1: 2}", "got": {"0": 4.0, "1": 2.0}, "got_text": "{0: 4.0, 1: 2.0}", "message": null, "differences": [], "output": "", "traceback": []}}, {"name": "A huge value", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "Not finite", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "Tenths", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "Values that cancel", "hidden": true, "outcome": "accepted", "trial": null}], "message": null, "line": null, "traceback": [], "diagnosis": null, "counterexample": null}');
INSERT INTO public.verdicts VALUES (11, 10, 'e173f4469753ef84', 'accepted', '2025-11-30 00:34:52.423018', '{"verdict": "accepted", "passed": 1, "total": 1, "cases": [{"name": "Two labels", "hidden": false, "outcome": "accepted", "trial": {"outcome": "accepted", "args": [[0, 1, 0], [1, 2, 3]], "args_text": {"labels": "[0, 1, 0]", "values": "[1, 2, 3]"}, "snippet": null, "expected": {"0": 4, "1": 2}, "expected_text": "{0: 4, 1: 2}", "got": {"0": 4.0, "1": 2.0}, "got_text": "{0: 4.0, 1: 2.0}", "message": null, "differences": [], "output": "", "traceback": []}}], "message": null, "line": null, "traceback": [], "diagnosis": null, "counterexample": null}');
SELECT pg_catalog.setval('public.assignments_id_seq', 2, true);
SELECT pg_catalog.setval('public.credentials_id_seq', 4, true);
SELECT pg_catalog.setval('public.pgqueuer_id_seq', 10, true);
SELECT pg_catalog.setval('public.pgqueuer_log_id_seq', 28, true);
SELECT pg_catalog.setval('public.pgqueuer_schedules_id_seq', 1, false);
SELECT pg_catalog.setval('public.pgqueuer_statistics_id_seq', 1, false);
SELECT pg_catalog.setval('public.submissions_id_seq', 11, true);
SELECT pg_catalog.setval('public.verdicts_id_seq', 11, true);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_name UNIQUE (name);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.assigned_problems
    ADD CONSTRAINT assigned_problems_pkey PRIMARY KEY (assignment, problem);
ALTER TABLE ONLY public.assignments
    ADD CONSTRAINT assignments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_digest UNIQUE (digest);
ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.drafts
    ADD CONSTRAINT drafts_pkey PRIMARY KEY (owner, problem);
ALTER TABLE ONLY public.help_taken
    ADD CONSTRAINT help_taken_pkey PRIMARY KEY (owner, problem);
ALTER TABLE ONLY public.owners
    ADD CONSTRAINT owners_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.password_tries
    ADD CONSTRAINT password_tries_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.pgqueuer_log
    ADD CONSTRAINT pgqueuer_log_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.pgqueuer
    ADD CONSTRAINT pgqueuer_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.pgqueuer_schedules
    ADD CONSTRAINT pgqueuer_schedules_expression_entrypoint_key UNIQUE (expression, entrypoint);
ALTER TABLE ONLY public.pgqueuer_schedules
    ADD CONSTRAINT pgqueuer_schedules_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.pgqueuer_statistics
    ADD CONSTRAINT pgqueuer_statistics_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.queue_workers
    ADD CONSTRAINT queue_workers_pkey PRIMARY KEY (backend);
ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT submissions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT submissions_retry_key UNIQUE (owner, retry_key);
ALTER TABLE ONLY public.verdicts
    ADD CONSTRAINT verdicts_pkey PRIMARY KEY (id);
CREATE INDEX assigned_problems_by_problem ON public.assigned_problems USING btree (problem);
CREATE INDEX credentials_by_account ON public.credentials USING btree (account);
CREATE INDEX password_tries_by_time ON public.password_tries USING btree (since);
CREATE INDEX pgqueuer_ep_ea_idx ON public.pgqueuer USING btree (entrypoint, execute_after) WHERE (status = 'queued'::public.pgqueuer_status);
CREATE INDEX pgqueuer_ep_prio_id_idx ON public.pgqueuer USING btree (entrypoint, priority DESC, id) WHERE (status = 'queued'::public.pgqueuer_status);
CREATE INDEX pgqueuer_log_created ON public.pgqueuer_log USING btree (created);
CREATE INDEX pgqueuer_log_job_id_status ON public.pgqueuer_log USING btree (job_id, created DESC);
CREATE INDEX pgqueuer_log_not_aggregated ON public.pgqueuer_log USING btree ((1)) WHERE (NOT aggregated);
CREATE INDEX pgqueuer_log_status ON public.pgqueuer_log USING btree (status);
CREATE INDEX pgqueuer_picked_heartbeat_idx ON public.pgqueuer USING btree (heartbeat) WHERE (status = 'picked'::public.pgqueuer_status);
CREATE UNIQUE INDEX pgqueuer_picked_slot_idx ON public.pgqueuer USING btree (entrypoint, slot) WHERE ((status = 'picked'::public.pgqueuer_status) AND (slot IS NOT NULL));
CREATE INDEX pgqueuer_priority_id_id1_idx ON public.pgqueuer USING btree (priority, id DESC) INCLUDE (id) WHERE (status = 'queued'::public.pgqueuer_status);
CREATE INDEX pgqueuer_queue_manager_id_idx ON public.pgqueuer USING btree (queue_manager_id) WHERE (queue_manager_id IS NOT NULL);
CREATE UNIQUE INDEX pgqueuer_statistics_unique_count ON public.pgqueuer_statistics USING btree (priority, date_trunc('sec'::text, timezone('UTC'::text, created)), status, entrypoint);
CREATE UNIQUE INDEX pgqueuer_unique_dedupe_key ON public.pgqueuer USING btree (dedupe_key) WHERE ((status = ANY (ARRAY['queued'::public.pgqueuer_status, 'picked'::public.pgqueuer_status])) AND (dedupe_key IS NOT NULL));
CREATE INDEX pgqueuer_updated_id_id1_idx ON public.pgqueuer USING btree (updated, id DESC) INCLUDE (id) WHERE (status = 'picked'::public.pgqueuer_status);
CREATE INDEX submissions_by_problem ON public.submissions USING btree (owner, kind, problem, created_at, verdict);
CREATE INDEX submissions_by_time ON public.submissions USING btree (owner, kind, created_at);
CREATE INDEX submissions_unjudged ON public.submissions USING btree (id) WHERE (verdict IS NULL);
CREATE INDEX verdicts_by_submission ON public.verdicts USING btree (submission);
CREATE TRIGGER tg_pgqueuer_changed AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON public.pgqueuer FOR EACH STATEMENT EXECUTE FUNCTION public.fn_pgqueuer_changed();
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_id_fkey FOREIGN KEY (id) REFERENCES public.owners(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.assigned_problems
    ADD CONSTRAINT assigned_problems_assignment_fkey FOREIGN KEY (assignment) REFERENCES public.assignments(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_account_fkey FOREIGN KEY (account) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.drafts
    ADD CONSTRAINT drafts_owner_fkey FOREIGN KEY (owner) REFERENCES public.owners(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.help_taken
    ADD CONSTRAINT help_taken_owner_fkey FOREIGN KEY (owner) REFERENCES public.owners(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT submissions_owner_fkey FOREIGN KEY (owner) REFERENCES public.owners(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.verdicts
    ADD CONSTRAINT verdicts_submission_fkey FOREIGN KEY (submission) REFERENCES public.submissions(id) ON DELETE CASCADE;
