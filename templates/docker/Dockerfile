# A stand-in for your own image. Pin it with @sha256:…, and let Dependabot raise it.
FROM busybox:1.37
