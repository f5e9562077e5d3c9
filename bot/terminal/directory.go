package terminal

import (
	"hash/fnv"
	"strconv"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

const serverID = "100000000000000001"

// A directory holds the names of users, roles and channels by id. A channel's
// name starts with "#".
type directory map[string]string

func newDirectory() directory {
	d := directory{serverID: Everyone}
	// A kept game may mention these before they have typed anything.
	for _, name := range []string{manager, "ana", "ben", "cara"} {
		d.id(name)
	}
	return d
}

// id gives a name's snowflake, the same on every run, and remembers the name.
func (d directory) id(name string) string {
	const least = 1e18
	name = strings.TrimPrefix(name, "@")
	if fold(name) == Everyone {
		return serverID
	}
	hash := fnv.New64a()
	hash.Write([]byte(fold(name)))
	id := strconv.FormatUint(least+hash.Sum64()%least, 10)
	d[id] = name
	return id
}

// mention shows an id as Discord would, given the "@" or "#" that went with it.
func (d directory) mention(sigil, id string) string {
	name, ok := d[id]
	if !ok {
		name = "unknown"
	}
	return sigil + strings.TrimPrefix(name, sigil)
}

// fold removes the differences that never matter between typed names.
func fold(text string) string {
	straight := strings.NewReplacer("‘", "'", "’", "'", "“", `"`, "”", `"`).Replace(text)
	return strings.Join(strings.Fields(cases.Fold().String(norm.NFKC.String(straight))), " ")
}
