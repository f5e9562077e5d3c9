package dice

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/psibot/psibot/internal/lazy"
)

// ErrNotation is ParseExpr's error for text that is no throw at all. Its other
// errors are for a throw that passes a limit or can be read two ways.
var ErrNotation = errors.New("that is not dice notation")

// The limits that notation can pass, in words for whoever typed it.
var (
	errCount   = errors.New("a roll takes 1 to 100 dice")
	errSides   = errors.New("a die has 1 to 1,000 sides")
	errNumber  = errors.New("a roll can add, subtract or multiply by 9,999 at most, and not multiply by 0")
	errLength  = errors.New("dice notation is 100 characters at most")
	errKeep    = errors.New("a roll keeps at least one of its dice, and no more than it has")
	errDivisor = errors.New("a roll cannot be divided by 0")
	errProduct = errors.New("dice are multiplied or divided by a plain number, not by dice")
	errScope   = errors.New("it is unclear how much is multiplied or divided, so use brackets, as in (1d6+2)×10")
	errTotal   = errors.New("a roll comes to a billion at most")
)

const (
	maxCount  = 100
	maxSides  = 1000
	maxNumber = 9999
	maxLength = 100
	maxTotal  = 1_000_000_000

	numeral = `(?:\d{1,3}(?:,\d{3})+\b|\d+)`
)

var (
	numeralPattern = lazy.Regexp(`^` + numeral)
	handfulPattern = lazy.Regexp(`^(?:(\d+) ?)?(?:dice|die|d)(\d+|%)?`)
	keepPattern    = lazy.Regexp(`^(?:(k[hl]?|d[hl])| ?(keep|drop) (?:the )?(highest|lowest) ?)(\d*)`)
)

// ParseExpr reads a throw as people write it, in any case and with any dashes:
//
//	2d6+1  1d-1  2d  1die  2 dice  d20  d%   a die has six sides unless it says otherwise
//	1d8+1d6+2  4*1d6  1d×10  (1d4+1)x10      sums and multiples
//	1d6/2                                    rounded down
//	4d6kh3  2d20kl1  4d6dl1  4d6 drop lowest
//	d66  d666                                dice read as digits; 1d66 has 66 sides
//	7  -3                                    a plain number
func ParseExpr(typed string) (Expr, error) {
	if h, ok := bareHandful(typed); ok {
		return Expr{h}, nil
	}
	p := parser{rest: tidy(typed)}
	if len(p.rest) > maxLength {
		return Expr{}, errLength
	}
	root := p.signed()
	switch {
	case p.rest != "" && p.err == nil:
		return Expr{}, ErrNotation
	case p.err != nil:
		return Expr{}, p.err
	case root.count() > maxCount:
		return Expr{}, errCount
	}
	e := Expr{root}.Plus(0)
	if len(tidy(e.String())) > maxLength { // it has to be read back
		return Expr{}, errLength
	}
	return e, nil
}

// bareHandful reads the likes of 3d6, which every roll on a table asks for, in a tenth of the parser's time.
func bareHandful(typed string) (h handful, ok bool) {
	count, sides, _ := strings.Cut(typed, "d")
	h = handful{dice: number(count, 0), sides: number(sides, 0)}
	return h, 1 <= h.dice && h.dice <= maxCount && 1 <= h.sides && h.sides <= maxSides && h.String() == typed
}

// tidy gives text in lower case, singly spaced, with one spelling of each operator.
func tidy(typed string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case r == '−' || unicode.Is(unicode.Pd, r):
			return '-'
		case r == '×' || r == 'x' || r == 'X' || r == '✕':
			return '*'
		case r == '÷':
			return '/'
		case unicode.Is(unicode.Cf, r):
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKC.String(typed))), " ")
}

// A parser descends through tidy text. After its first error it reads no more.
type parser struct {
	rest string
	err  error
}

func (p *parser) fail(err error) node {
	if p.err == nil {
		p.rest, p.err = "", err
	}
	return constant(1)
}

// take moves past a symbol and the spaces round it, if it is next.
func (p *parser) take(symbol string) bool {
	rest, found := strings.CutPrefix(strings.TrimSpace(p.rest), symbol)
	if found {
		p.rest = strings.TrimSpace(rest)
	}
	return found
}

// match moves past a pattern, and gives its groups or nil.
func (p *parser) match(pattern *regexp.Regexp) []string {
	m := pattern.FindStringSubmatch(p.rest)
	if m != nil {
		p.rest = p.rest[len(m[0]):]
	}
	return m
}

// signed reads a sum. Only a plain number may open it with a minus: -1d6+2 would
// leave in doubt whether the 2 is taken off too.
func (p *parser) signed() node {
	if !p.take("-") {
		return p.sum(p.product())
	}
	n, plain := p.atom().(constant)
	if !plain {
		return p.fail(ErrNotation)
	}
	return p.sum(-n)
}

func (p *parser) sum(left node) node {
	for {
		var op operator
		switch {
		case p.take("+"):
			op = plus
		case p.take("-"):
			op = minus
		default:
			return left
		}
		right := p.product()
		if n, plain := right.(constant); plain {
			left = p.bounded(plusConstant(left, op.apply(0, int(n))))
		} else {
			left = p.bounded(operation{op, left, right})
		}
	}
}

func (p *parser) product() node {
	left := p.atom()
	for {
		switch {
		case p.take("*"):
			left = p.scaled(times, left, p.atom())
		case p.take("/"):
			left = p.scaled(over, left, p.atom())
		default:
			return left
		}
	}
}

func (p *parser) scaled(op operator, left, right node) node {
	if op == times && left.count() == 0 {
		left, right = right, left
	}
	n, plain := right.(constant)
	switch {
	case !plain:
		return p.fail(errProduct)
	case left.count() == 0: // 1d4+1×10, which rule books write for (1d4+1)×10
		return p.fail(errScope)
	case n < 1 && op == over:
		return p.fail(errDivisor)
	case n < 1:
		return p.fail(errNumber)
	}
	return p.bounded(operation{op, left, n})
}

// bounded keeps every part of a throw far from overflow.
func (p *parser) bounded(n node) node {
	last := n
	if o, ok := n.(operation); ok {
		last = o.right
	}
	if c, plain := last.(constant); plain && max(c, -c) > maxNumber {
		return p.fail(errNumber)
	}
	if low, high := n.bounds(); max(-low, high) > maxTotal {
		return p.fail(errTotal)
	}
	return n
}

func (p *parser) atom() node {
	if p.take("(") {
		inner := p.signed()
		if !p.take(")") {
			return p.fail(ErrNotation)
		}
		return inner
	}
	if m := p.match(handfulPattern()); m != nil {
		return p.handful(m[1], m[2])
	}
	if m := p.match(numeralPattern()); m != nil {
		return p.bounded(constant(number(strings.ReplaceAll(m[0], ",", ""), 0)))
	}
	return p.fail(ErrNotation)
}

func (p *parser) handful(count, sides string) node {
	switch {
	case count == "" && (sides == "66" || sides == "666"):
		return digits(len(sides))
	case sides == "%" || sides == "00":
		sides = "100"
	}
	h := handful{dice: number(count, 1), sides: number(sides, 6)}
	switch {
	case h.dice < 1 || h.dice > maxCount:
		return p.fail(errCount)
	case h.sides < 1 || h.sides > maxSides:
		return p.fail(errSides)
	}
	if m := p.match(keepPattern()); m != nil {
		return p.keeping(h, m[1]+m[2]+m[3], number(m[4], 1))
	}
	return h
}

// keeping keeps or drops n of the dice. The manner is "kh", "droplowest" or their like.
func (p *parser) keeping(h handful, manner string, n int) node {
	h.keep, h.lowest = n, strings.Contains(manner, "l")
	if manner[0] == 'd' {
		h.keep, h.lowest = h.dice-n, !h.lowest
	}
	switch {
	case h.keep < 1 || h.keep > h.dice:
		return p.fail(errKeep)
	case h.keep == h.dice:
		return handful{dice: h.dice, sides: h.sides}
	}
	return h
}

func number(digits string, absent int) int {
	if digits == "" {
		return absent
	}
	n, _ := strconv.Atoi(digits) // an overflow gives the largest int, which every limit refuses
	return n
}
