# Makes the company "app", with the user "demo" and 60 vendors.
use strict;
use warnings;
use Log::Log4perl qw(:easy);
use LedgerSMB::Sysconfig;
use LedgerSMB::Database;

Log::Log4perl->easy_init($ERROR);
$ENV{PGUSER} = 'owner';
my $company = LedgerSMB::Database->new({dbname => 'app', username => 'owner', password => 'unused'});
$company->create_and_load();
$company->load_coa({country => 'us', chart => 'General.sql'});

my $db = $company->connect({AutoCommit => 1, RaiseError => 1});
$db->do(<<'SQL');
INSERT INTO entity (id, name, entity_class, control_code, country_id)
  VALUES (1000, 'Demo User', 3, 'E-1', (SELECT id FROM country WHERE short_name = 'US'));
INSERT INTO person (entity_id, first_name, last_name) VALUES (1000, 'Demo', 'User');
INSERT INTO entity_employee (entity_id, employeenumber) VALUES (1000, 'E-1');
SELECT admin__save_user(NULL, 1000, 'demo', 'demo-pass-123', FALSE);
ALTER ROLE demo VALID UNTIL 'infinity';
SELECT admin__add_user_to_role('demo', rolname::text) FROM admin__get_roles();

INSERT INTO entity (id, name, entity_class, control_code, country_id)
SELECT 2000 + n, (ARRAY['Acme Supply', 'Borel Tools', 'Crane Freight'])[n % 3 + 1], 1, 'V-' || (100 + n),
  (SELECT id FROM country WHERE short_name = 'US')
FROM generate_series(1, 60) AS n;
INSERT INTO company (entity_id, legal_name, tax_id, license_number)
SELECT id, name, 'T' || (7 * id), 'L' || (3 * id) FROM entity WHERE id > 2000;
SQL
