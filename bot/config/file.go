package config

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

func (s *Settings) readFile(name string) error {
	data, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err == nil {
		err = toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(s)
	}
	if err != nil {
		return explain(name, err)
	}
	return nil
}

// explain says where a file is wrong without quoting the line, which may hold the token.
func explain(name string, err error) error {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		first := unknown.Errors[0]
		line, _ := first.Position()
		return fmt.Errorf("%s, line %d: unknown key %q; config.example.toml lists the keys", name, line, strings.Join(first.Key(), "."))
	}
	if malformed, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := malformed.Position()
		return fmt.Errorf(`%s, line %d: %w (a line reads key = "text" or key = 7, in UTF-8)`, name, line, err)
	}
	return fmt.Errorf("%s: %w", name, err)
}
