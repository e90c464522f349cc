#!/bin/sh
export HOME=/tmp
exec "$@"
