"""Stage 3: is it data, something to set aside, or a question?"""
