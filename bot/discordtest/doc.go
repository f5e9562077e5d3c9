// Package discordtest is a fake Discord on loopback, gateway and REST, that
// refuses what Discord's documentation says Discord refuses. A test drives it
// as a user would, and can make it fail in the ways that Discord does.
//
// When DISCORD_OPENAPI names a copy of Discord's OpenAPI file, every payload is
// also validated against that.
package discordtest
