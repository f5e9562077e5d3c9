// Package config reads the bot's settings from a TOML file and the environment.
// config.example.toml explains each of them.
package config

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"path/filepath"
	"strconv"
	"strings"
)

// DefaultFile is read, if it exists, when no file is named.
const DefaultFile = "config.toml"

// Settings are what a host can choose.
type Settings struct {
	Token           string     `toml:"token"`
	Database        string     `toml:"database"`
	Listen          string     `toml:"listen"`
	LogLevel        slog.Level `toml:"log_level"`
	BackupHours     int        `toml:"backup_hours"`
	BackupKeep      int        `toml:"backup_keep"`
	BackupDirectory string     `toml:"backup_directory"`
	ShardCount      int        `toml:"shard_count"`
	ShardID         int        `toml:"shard_id"`
	APIURL          string     `toml:"api_url"`
}

// Load lays the file over the defaults and the environment over both, and checks
// the result. The token may be empty. No error quotes it.
func Load(file string, getenv func(string) string) (Settings, error) {
	s := Settings{Database: "psibot.db", BackupHours: 24, BackupKeep: 7, ShardCount: 1, APIURL: "https://discord.com"}
	err := s.readFile(cmp.Or(file, DefaultFile))
	if err != nil && (file != "" || !errors.Is(err, fs.ErrNotExist)) {
		return Settings{}, err
	}
	if err := s.readEnvironment(getenv); err != nil {
		return Settings{}, err
	}
	s.Token = strings.TrimPrefix(strings.TrimSpace(s.Token), "Bot ")
	s.APIURL = strings.TrimSuffix(s.APIURL, "/")
	s.BackupDirectory = cmp.Or(s.BackupDirectory, filepath.Join(filepath.Dir(s.Database), "backups"))
	return s, s.check()
}

// readEnvironment takes an empty variable as unset.
func (s *Settings) readEnvironment(getenv func(string) string) error {
	for _, v := range []struct {
		name string
		set  func(string) error
	}{
		{"DISCORD_TOKEN", text(&s.Token)},
		{"PSIBOT_DATABASE", text(&s.Database)},
		{"PSIBOT_LISTEN", text(&s.Listen)},
		{"PSIBOT_LOG_LEVEL", func(value string) error { return s.LogLevel.UnmarshalText([]byte(value)) }},
		{"PSIBOT_BACKUP_HOURS", number(&s.BackupHours)},
		{"PSIBOT_BACKUP_KEEP", number(&s.BackupKeep)},
		{"PSIBOT_BACKUP_DIRECTORY", text(&s.BackupDirectory)},
		{"PSIBOT_SHARD_COUNT", number(&s.ShardCount)},
		{"PSIBOT_SHARD_ID", number(&s.ShardID)},
		{"PSIBOT_API_URL", text(&s.APIURL)},
	} {
		if value := strings.TrimSpace(getenv(v.name)); value != "" {
			if err := v.set(value); err != nil {
				return fmt.Errorf("%s: %w", v.name, err)
			}
		}
	}
	return nil
}

func text(setting *string) func(string) error {
	return func(value string) error {
		*setting = value
		return nil
	}
}

func number(setting *int) func(string) error {
	return func(value string) (err error) {
		if *setting, err = strconv.Atoi(value); err != nil {
			return fmt.Errorf("%q is not a whole number", value)
		}
		return nil
	}
}
