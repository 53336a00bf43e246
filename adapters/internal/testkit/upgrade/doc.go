// Package upgrade tests that this build migrates a database written by a
// release, and plays on from the buttons that the release drew.
package upgrade
