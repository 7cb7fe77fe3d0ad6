// Windows shells leave `*.sgf` to the program. This makes MinGW's start-up code expand it.
extern "C" {
int _dowildcard = -1;
}
