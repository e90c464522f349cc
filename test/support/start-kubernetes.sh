#!/bin/sh
# Starts one Kubernetes node in a throw-away machine, as its root. The context is `lab`, for root and for dev.
# It has no kube-proxy and no cluster DNS. enforce-policies.cjs is its network plugin.
set -eu
: "${CGROUP:?This starts a node, so it runs only in a throw-away machine.}"
node=203.0.113.1
ln -s /opt/engines/bin/* /usr/local/bin
for folder in /var/lib/kubernetes /var/lib/containerd; do mkdir -p $folder && mount -t tmpfs -o mode=711 tmpfs $folder; done
cd /var/lib/kubernetes

start() { setsid "$@" </dev/null >"/var/log/$1.log" 2>&1 & }
await() {
  tries=0
  until "$@" >/dev/null 2>&1; do
    [ $((tries += 1)) -lt 600 ] || { tail /var/log/*.log >&2 && exit 1; }
    sleep 0.3
  done
}

ip link add node0 type bridge
ip address add $node/32 dev node0
ip link set node0 up

# The kubelet must have a kernel log to read.
mkfifo /dev/kmsg
setsid sleep infinity <>/dev/kmsg >/dev/null 2>&1 &
# It sets these for the whole kernel, in whatever namespace it runs. So it gets copies.
for name in vm/overcommit_memory vm/panic_on_oom kernel/panic kernel/panic_on_oops kernel/keys/root_maxkeys kernel/keys/root_maxbytes; do
  cat /proc/sys/$name >"${name##*/}"
  mount --bind "${name##*/}" /proc/sys/$name
done
if [ -f /sys/fs/cgroup/cgroup.controllers ]; then
  mkdir -p "/sys/fs/cgroup$CGROUP"
else
  for controller in /sys/fs/cgroup/*/; do mkdir -p "$controller$CGROUP"; done
  for name in cpus mems; do cat /sys/fs/cgroup/cpuset/cpuset.$name >"/sys/fs/cgroup/cpuset$CGROUP/cpuset.$name"; done
fi

mkdir plugins networks
ln -s /opt/engines/lib/cni/* /usr/local/bin/enforce-policies plugins
cat >networks/pods.conflist <<END
{"cniVersion": "0.4.0", "name": "pods", "plugins": [
  {"type": "ptp", "ipam": {"type": "host-local", "subnet": "203.0.113.128/25", "routes": [{"dst": "0.0.0.0/0"}]}},
  {"type": "enforce-policies"}]}
END
cat >containerd.toml <<END
version = 2
[plugins."io.containerd.grpc.v1.cri"]
sandbox_image = "docker.io/library/busybox:1.37"
restrict_oom_score_adj = true
disable_apparmor = true
disable_hugetlb_controller = true
cni = {bin_dir = "$PWD/plugins", conf_dir = "$PWD/networks"}
END
start containerd --config containerd.toml
start etcd --data-dir etcd

openssl genrsa -out accounts.key 2048 2>/dev/null
token=$(openssl rand -hex 16)
echo "$token,admin,1,system:masters" >tokens.csv
start kube-apiserver --etcd-servers http://127.0.0.1:2379 --cert-dir certificates --advertise-address $node \
  --service-cluster-ip-range 203.0.113.64/27 --service-account-issuer https://lab.invalid --token-auth-file tokens.csv \
  --service-account-key-file accounts.key --service-account-signing-key-file accounts.key --authorization-mode RBAC \
  --kubelet-preferred-address-types InternalIP --allow-privileged

await ctr version
import-image import-into-containerd

await test -s certificates/apiserver.key
mkdir -p /root/.kube /home/dev/.kube
tee /root/.kube/config >/home/dev/.kube/config <<END
apiVersion: v1
kind: Config
current-context: lab
contexts: [{name: lab, context: {cluster: lab, user: admin}}]
clusters: [{name: lab, cluster: {server: "https://$node:6443", certificate-authority-data: $(base64 -w0 certificates/apiserver.crt)}}]
users: [{name: admin, user: {token: "$token"}}]
END
chown -R dev:dev /home/dev/.kube
await kubectl get --raw /readyz

start kube-controller-manager --kubeconfig /root/.kube/config --leader-elect=false --secure-port 0 \
  --controllers namespace,serviceaccount,root-ca-cert-publisher --root-ca-file certificates/apiserver.crt
start kube-scheduler --kubeconfig /root/.kube/config --leader-elect=false --secure-port 0
cat >kubelet.yml <<END
apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
authentication: {anonymous: {enabled: true}, webhook: {enabled: false}}
authorization: {mode: AlwaysAllow}
cgroupRoot: $CGROUP
enforceNodeAllocatable: []
oomScoreAdj: 0
maxOpenFiles: 20000
failSwapOn: false
evictionHard: {nodefs.available: 1%, imagefs.available: 1%}
imageGCHighThresholdPercent: 100
containerRuntimeEndpoint: unix:///run/containerd/containerd.sock
END
start kubelet --config kubelet.yml --kubeconfig /root/.kube/config --node-ip $node
await kubectl wait --for condition=Ready node/machine
# The controller that would lift this is left out, as it looks only now and then.
kubectl taint node machine node.kubernetes.io/not-ready- >/dev/null
await kubectl get serviceaccount default
