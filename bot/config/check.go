package config

import (
	"errors"
	"net"
	"net/url"
	"regexp"
	"strings"
	"unicode"
)

var tokenShape = regexp.MustCompile(`^[\w.-]*$`)

func (s *Settings) check() error {
	const pathHelp = " must be a path without control characters or outer spaces (put a Windows path in single quotes)"
	var problems []error
	require := func(ok bool, problem string) {
		if !ok {
			problems = append(problems, errors.New(problem))
		}
	}
	_, _, err := net.SplitHostPort(s.Listen)
	require(tokenShape.MatchString(s.Token), "token has a space, a quote or another character that no token has; copy it again")
	require(isPath(s.Database), "database"+pathHelp)
	require(isPath(s.BackupDirectory), "backup_directory"+pathHelp)
	require(s.Listen == "" || err == nil, `listen must be an address and port, such as "127.0.0.1:8080"`)
	require(0 <= s.BackupHours && s.BackupHours <= 365*24, "backup_hours must be from 0 (no backups) to 8760")
	require(s.BackupKeep >= 1, "backup_keep must be at least 1; backup_hours = 0 turns backups off")
	require(0 <= s.ShardID && s.ShardID < s.ShardCount, "shard_id must be at least 0 and less than shard_count")
	require(isOrigin(s.APIURL), `api_url must be a scheme and host with no path, such as "https://discord.com"`)
	return errors.Join(problems...)
}

// isPath catches "C:\new\bot.db", which is valid TOML for a name with a newline in it.
func isPath(path string) bool {
	return path != "" && path == strings.TrimSpace(path) && !strings.ContainsFunc(path, unicode.IsControl)
}

func isOrigin(address string) bool {
	u, err := url.Parse(address)
	return err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Host != "" &&
		strings.EqualFold(address, u.Scheme+"://"+u.Host)
}
