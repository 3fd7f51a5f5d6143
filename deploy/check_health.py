"""The web container's health check: exits with 0 if the site on this port is ready."""

import sys
from http.client import HTTPConnection

if __name__ == "__main__":
    site = HTTPConnection("127.0.0.1", int(sys.argv[1]), timeout=10)
    site.request("GET", "/healthz")
    sys.exit(site.getresponse().status != 200)
