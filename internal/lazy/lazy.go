// Package lazy puts off work that most processes never need.
package lazy

import (
	"regexp"
	"sync"
)

// Regexp compiles pattern on first use. Reading what people write takes hundreds
// of patterns, which would otherwise hold megabytes from the start. Inlined, it
// would put four functions in the binary for each.
//
//go:noinline
func Regexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
