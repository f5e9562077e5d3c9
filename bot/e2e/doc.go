// Package e2e tests the built binary, against the fake Discord and on a real disk.
package e2e
