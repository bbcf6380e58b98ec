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
    # What these start runs where it is not counted.
    STARTS = {"start_new_thread", "start_joinable_thread", "fork"}

    # The lines that have run, also those of libraries.
    steps = 0
    is_alone = True

    class Function:
        innermost = most_calls = deepest = is_indirect = most_steps = 0

    class Call:
        outer = last_repeat = depth = calls = steps = steps_before = 0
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
        call.steps_before = steps
        stack.append(call)

    def leave(function):
        call = stack.pop()
        call.steps += steps - call.steps_before
        function.most_steps = max(function.most_steps, call.steps)
        function.innermost = call.outer

    def count_a_step(frame, event, argument):
        nonlocal steps
        steps += event == "line"
        return count_a_step

    def hook(frame, event, argument):
        nonlocal is_alone
        if event == "call" and is_the_students(frame.f_code):
            enter(frame, functions.setdefault(frame.f_code, Function()))
        elif event == "return" and frame.f_code in functions:
            leave(functions[frame.f_code])
        elif event == "c_call" and argument.__name__ in STARTS:
            is_alone = False

    def write_the_notes():
        sys.setprofile(None)
        sys.settrace(None)
        with open(notes, "a", encoding="utf-8") as file:
            for code, function in functions.items():
                if function.deepest > 1:
                    figures = function.most_calls, function.deepest, function.is_indirect
                    print("recursion", *figures, function.most_steps, code.co_name, sep="\t", file=file)
            print("counted" if is_alone else "hidden", file=file)

    atexit.register(write_the_notes)
    sys.settrace(count_a_step)
    sys.setprofile(hook)


_count_the_calls()

