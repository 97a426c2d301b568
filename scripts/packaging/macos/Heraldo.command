#!/bin/sh
exec "$(dirname "$0")/heraldo" open
