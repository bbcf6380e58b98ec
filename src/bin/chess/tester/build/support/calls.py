# Counts the recursive calls of the program that runs next, by the rule of calls.c.
def _count_the_calls():
    import atexit
    import os
    import sys

    notes = os.path.abspath(os.environ["CHESS_CALLS"])
    folder = os.getcwd()
    functions = {}
    # A generator leaves the stack at each `yield`, and is the same call when it comes back.
    generators = {}
    GENERATOR = 0x20

    class Function:
        innermost = most_calls = deepest = is_indirect = 0

    class Call:
        outer = last_repeat = depth = calls = 0
        is_next_level = has_recursed = False

    stack = [Call()]

    def is_the_students(code):
        path = code.co_filename
        is_here = path.startswith(folder) or not (os.path.isabs(path) or path.startswith("<"))
        return is_here and not code.co_name.endswith(("comp>", "expr>"))

    def note_recursion(call, function):
        if not call.has_recursed and call.is_next_level:
            stack[call.outer].calls += 1
            function.most_calls = max(function.most_calls, stack[call.outer].calls)
        call.has_recursed = True

    def enter(frame, function):
        call = Call()
        if frame.f_code.co_flags & GENERATOR:
            call = generators.setdefault(frame, call)
        call.outer = function.innermost
        call.last_repeat = max(call.outer, stack[-1].last_repeat)
        call.is_next_level = stack[-1].last_repeat < call.outer
        call.depth = stack[call.outer].depth + 1
        function.deepest = max(function.deepest, call.depth)
        if call.outer:
            note_recursion(stack[call.outer], function)
            function.is_indirect |= call.outer != len(stack) - 1
        function.innermost = len(stack)
        stack.append(call)

    def hook(frame, event, argument):
        if event == "call" and is_the_students(frame.f_code):
            enter(frame, functions.setdefault(frame.f_code, Function()))
        elif event == "return" and frame.f_code in functions:
            functions[frame.f_code].innermost = stack.pop().outer

    def write_the_notes():
        sys.setprofile(None)
        with open(notes, "w", encoding="utf-8") as file:
            for code, function in functions.items():
                if function.deepest > 1:
                    figures = function.most_calls, function.deepest, function.is_indirect
                    print("recursion", *figures, code.co_name, sep="\t", file=file)
            print("counted", file=file)

    atexit.register(write_the_notes)
    sys.setprofile(hook)


_count_the_calls()

