-- Each name comes more than once, so only the account's name tells users apart.
INSERT INTO main (id, type, domain, doc)
SELECT 'user//' || name, 'user', '', json_build_object(
  '_id', 'user//' || name, 'type', 'user', 'domain', '', 'name', name, 'creation', 1700000000,
  'realname', (ARRAY['John Smith', 'Mary Jones', 'Joan Park'])[n % 3 + 1], 'email', name || '@example.test')
FROM generate_series(1, 130) AS n, LATERAL (SELECT 'staff' || n AS name) AS named;
