"""Prints every name of every ZIP code, a line each. `league.places` runs this as a process of its own.

The `zipcodes` package unpacks to some 40 MB and never frees it, which a web process should not carry permanently.
"""

import gc
import sys

import zipcodes

if __name__ == "__main__":
    gc.disable()  # it would spend most of the run looking through the records
    lines: list[str] = []
    for record in zipcodes.list_all():  # type: ignore[no-untyped-call]
        place = (record["zip_code"], record["lat"] or "0", record["long"] or "0", record["zip_code_type"])
        groups = ([record["city"]], record["acceptable_cities"], record["unacceptable_cities"])
        for rank, names in enumerate(groups):
            lines += ["\t".join((record["state"], name, str(rank), *place)) + "\n" for name in names]
    sys.stdout.buffer.write("".join(lines).encode())
