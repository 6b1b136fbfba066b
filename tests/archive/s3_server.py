"""OpenStack Swift with its S3 API, whole in one process on loopback: `s3_server.py FOLDER PORT`.

It runs on the system's Python, for Debian's python3-swift. It has one bucket, `bucket`, whose access key is
`test:tester` and whose secret is `secret`. Like some vendors, it has no bulk delete.
"""

import sys
from array import array
from pathlib import Path
from types import SimpleNamespace

import eventlet
import eventlet.wsgi
from swift.common import utils

utils.HASH_PATH_PREFIX = utils.HASH_PATH_SUFFIX = b"test"

PROXY = """
[DEFAULT]
swift_dir = {folder}
[pipeline:main]
pipeline = s3api tempauth proxy-server
[filter:s3api]
paste.filter_factory = swift.common.middleware.s3api.s3api:filter_factory
auth_pipeline_check = false
[filter:tempauth]
paste.filter_factory = swift.common.middleware.tempauth:filter_factory
user_test_tester = secret .admin
[app:proxy-server]
paste.app_factory = swift.proxy.server:app_factory
account_autocreate = true
"""


def main(folder, port):
    from swift.account.server import AccountController
    from swift.common.ring import RingData
    from swift.common.wsgi import loadapp, make_pre_authed_request
    from swift.container.server import ContainerController
    from swift.obj.mem_server import ObjectController

    utils.eventlet_monkey_patch()
    (folder / "disk").mkdir(parents=True, exist_ok=True)
    settings = {
        "devices": str(folder),
        "swift_dir": str(folder),
        "mount_check": "false",
        "fallocate_reserve": "0",
    }
    servers = {"account": AccountController, "container": ContainerController, "object": ObjectController}
    for name, server in servers.items():
        listener = eventlet.listen(("127.0.0.1", 0))
        place = {"ip": "127.0.0.1", "port": listener.getsockname()[1], "device": "disk"}
        device = {"id": 0, "region": 1, "zone": 1, "weight": 1, **place}
        RingData([array("H", [0])], [device], 32).save(str(folder / f"{name}.ring.gz"))
        eventlet.spawn(eventlet.wsgi.server, listener, server(settings), log_output=False)
    (folder / "proxy.conf").write_text(PROXY.format(folder=folder))
    proxy = loadapp(str(folder / "proxy.conf"))
    make_pre_authed_request({}, "PUT", "/v1/AUTH_test/bucket").get_response(proxy)
    # tempauth insists on a cache, though S3 requests need none.
    cache = SimpleNamespace(get=lambda *_, **__: None, set=lambda *_, **__: None, delete=lambda *_: None)
    listener = eventlet.listen(("127.0.0.1", port))

    def vendor(environ, start_response):
        if environ["REQUEST_METHOD"] == "POST" and environ.get("QUERY_STRING", "").startswith("delete"):
            start_response("501 Not Implemented", [])
            return []
        return proxy(environ, start_response)

    eventlet.wsgi.server(listener, vendor, environ={"swift.cache": cache}, log_output=False)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
