# A stand-in for your own image, which needs the agent, your project's tools and socat.
# Pin it with @sha256:…, and let Dependabot raise it.
FROM busybox:1.37
