"""Adds one encounter through `flow serve`, with Python's standard library alone.

FLOW_SERVE_TOKEN=... python3 add_encounter.py http://127.0.0.1:8080 visit-4711
"""

import json
import os
import sys
import time
import urllib.error
import urllib.request

service, visit = sys.argv[1:3]
params = {"mrn": "P1003", "type": "First consultation", "fee": "85.00", "note": "Pressure is down."}

# The key makes it safe to send this again, however the last try ended.
request = urllib.request.Request(
    f"{service}/v1/workflows/encounter/runs",
    data=json.dumps({"params": params}).encode(),
    headers={
        "Authorization": f"Bearer {os.environ['FLOW_SERVE_TOKEN']}",
        "Content-Type": "application/json",
        "Idempotency-Key": visit,
        "Prefer": "wait=60",
    },
)

for _ in range(60):
    try:
        with urllib.request.urlopen(request, timeout=90) as response:
            if response.status == 200:
                run = json.load(response)
                print(run["status"])
                sys.exit(0 if run["status"] in ("verified", "completed") else run["result"]["message"])
    except urllib.error.HTTPError as error:
        if error.code not in (429, 502, 503, 504):
            sys.exit(error.read().decode())
    except OSError:
        pass  # The service is restarting.
    time.sleep(2)

sys.exit("The run has not ended yet. Call again with the same visit.")
