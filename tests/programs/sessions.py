"""One ordinary use of each program. Every server listens on loopback and talks to nobody else."""

import os
import shutil
import sys
from pathlib import Path

from .stage import CURVE, daemon, run, wait_for

HERE = Path(__file__).parent


def make_certificate():
    """Writes site.pem, which holds a key and the certificate that it signed for itself."""
    run(
        f"openssl req -x509 -newkey ec -pkeyopt group:{CURVE} -noenc -subj /CN=site "
        "-keyout site.pem -out site.pem"
    )


def fetch_page(port):
    """Stock OpenSSL is the client, in TLS 1.2 and 1.3."""
    for version in "tls1_2", "tls1_3":
        client = f"openssl s_client -connect 127.0.0.1:{port} -{version} -groups {CURVE} -quiet"
        request = "GET / HTTP/1.0\r\n\r\n"
        assert "hello" in run(f"{client} -CAfile site.pem -verify_return_error", input=request)


def nginx(stage):
    make_certificate()
    temporary = ["client_body", "fastcgi", "proxy", "scgi", "uwsgi"]
    Path("nginx.conf").write_text(f"""
        daemon off;
        pid nginx.pid;
        error_log stderr notice;
        events {{}}
        http {{
            access_log off;
            {" ".join(f"{name}_temp_path temp;" for name in temporary)}
            server {{
                listen 127.0.0.1:{stage.port} ssl;
                ssl_certificate site.pem;
                ssl_certificate_key site.pem;
                ssl_protocols TLSv1.2 TLSv1.3;
                return 200 hello;
            }}
        }}
    """)
    with daemon(
        f"nginx -p {stage.folder} -c nginx.conf -e stderr", "start worker process", env=stage.env
    ):
        fetch_page(stage.port)


def haproxy(stage):
    make_certificate()
    Path("haproxy.cfg").write_text(f"""
        global
            maxconn 10
        frontend site
            mode http
            timeout client 60s
            bind 127.0.0.1:{stage.port} ssl crt site.pem curves {CURVE}
            http-request return content-type text/plain string hello\n""")
    with daemon("haproxy -W -db -f haproxy.cfg", "Loading success", env=stage.env):
        fetch_page(stage.port)


def openvpn(stage):
    """Both ends have tauec. The null device needs no privileges."""
    make_certificate()
    both = f"openvpn --dev null --ca site.pem --cert site.pem --key site.pem --tls-groups {CURVE}"
    server = f"--tls-server --dh none --proto tcp4-server --local 127.0.0.1 --lport {stage.port}"
    client = f"--tls-client --proto tcp4-client --remote 127.0.0.1 {stage.port} --nobind"
    with (
        daemon(f"{both} {server}", "Listening for incoming TCP connection", env=stage.env),
        daemon(f"{both} {client}", "Initialization Sequence Completed", env=stage.env),
    ):
        pass


def bind(stage):
    """named makes a key and signs a zone. Then delv, with tauec too, validates an answer."""
    Path("zone").write_text("$TTL 60\n@ SOA @ @ 1 60 60 600 60\n@ NS @\n@ A 127.0.0.1\n")
    Path("named.conf").write_text(f"""
        options {{
            directory "{stage.folder}";
            pid-file none;
            session-keyfile none;
            listen-on port {stage.port} {{ 127.0.0.1; }};
            listen-on-v6 {{ none; }};
            recursion no;
            dnssec-validation no;
            notify no;
        }};
        controls {{ }};
        dnssec-policy p384 {{ keys {{ csk lifetime unlimited algorithm ecdsa384; }}; }};
        zone test {{ type primary; file "zone"; dnssec-policy p384; inline-signing yes; }};
    """)
    server = f"@127.0.0.1 -p {stage.port}"
    with daemon("named -g -4 -n 1 -c named.conf", " running\n", env=stage.env):
        wait_for(lambda: "RRSIG\tA " in run(f"dig -r {server} +norecurse +dnssec test A"))
        *_, key = run(f"dig -r {server} +norecurse +short +nosplit test DNSKEY").split()
        Path("anchor").write_text(f'trust-anchors {{ test. static-key 257 3 14 "{key}"; }};')
        answer = run(f"delv -4 {server} -a anchor +root=test test A", env=stage.env)
        assert "; fully validated" in answer


def openssh(stage, client, server):
    """Makes keys and logs in, with those two environments.

    As root, sshd would need an account and a folder in the system. It therefore runs as an ordinary
    user, who exists only in a password file of its own.
    """
    uid = os.geteuid() or 65534
    Path("passwd").write_text(f"guest:x:{uid}:{os.getegid()}::{stage.folder}:/bin/sh\n")
    Path("group").write_text(f"guest:x:{os.getegid()}:\n")
    accounts = {
        "LD_PRELOAD": "libnss_wrapper.so",
        "NSS_WRAPPER_PASSWD": f"{stage.folder}/passwd",
        "NSS_WRAPPER_GROUP": f"{stage.folder}/group",
    }
    for name in "host", "user":
        run(f"ssh-keygen -t ecdsa -b 384 -N '' -f {name}", env=client)
    os.chown("host", uid, -1)
    Path("known").write_text(f"* {Path('host.pub').read_text()}")
    Path("sshd_config").write_text(f"""
        ListenAddress 127.0.0.1:{stage.port}
        HostKey {stage.folder}/host
        AuthorizedKeysFile {stage.folder}/user.pub
        AuthenticationMethods publickey
        ForceCommand echo hello
        DisableForwarding yes
        StrictModes no
        PidFile none
    """)
    sshd = f"{shutil.which('sshd')} -D -e -f {stage.folder}/sshd_config"
    ssh = (
        "ssh -n -F none -i user -o BatchMode=yes -o IdentityAgent=none -o UserKnownHostsFile=known "
        f"-o KexAlgorithms=ecdh-sha2-nistp384 -p {stage.port} guest@127.0.0.1 true"
    )
    with daemon(sshd, "Server listening", env=server | accounts, user=uid):
        assert "hello" in run(ssh, env=client)


def node(stage):
    run(f"node '{HERE}/node.js' {CURVE}", env=stage.env)


def pyca(python):
    return lambda stage: run(f"'{python}' '{HERE}/pyca.py'", env=stage.env)


SESSIONS = {
    "nginx": nginx,
    "HAProxy": haproxy,
    "OpenVPN": openvpn,
    "BIND": bind,
    "OpenSSH's `ssh` and `ssh-keygen`": lambda stage: openssh(stage, stage.env, os.environ),
    "OpenSSH's `sshd`": lambda stage: openssh(stage, os.environ, stage.env),
    "Node.js": node,
    "Python, Debian's `cryptography`": pyca(sys.executable),
    "Python, pip's `cryptography`": pyca(os.environ["TAUEC_WHEEL_PYTHON"]),
}
