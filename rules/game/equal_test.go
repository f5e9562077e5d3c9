package game

import (
	"reflect"
	"testing"
)

// A change to a field that Equal overlooked would never be saved.
func TestEqualNoticesEveryField(t *testing.T) {
	var a, b Character
	var vary func(path string, x, y reflect.Value)
	vary = func(path string, x, y reflect.Value) {
		switch x.Kind() {
		case reflect.Struct:
			for i := range x.NumField() {
				vary(path+"."+x.Type().Field(i).Name, x.Field(i), y.Field(i))
			}
			return
		case reflect.Slice:
			x.Set(reflect.MakeSlice(x.Type(), 1, 1))
			y.Set(reflect.MakeSlice(y.Type(), 1, 1))
			vary(path+"[0]", x.Index(0), y.Index(0))
			return
		case reflect.Bool:
			x.SetBool(true)
		case reflect.String:
			x.SetString("x")
		default:
			x.SetInt(1)
		}
		if a.Equal(&b) {
			t.Errorf("Equal overlooks %s", path)
		}
		if y.Set(x); !a.Equal(&b) {
			t.Fatalf("characters with the same %s are not Equal", path)
		}
	}
	vary("Character", reflect.ValueOf(&a).Elem(), reflect.ValueOf(&b).Elem())
}
