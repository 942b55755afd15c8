"""The touchscreen: draws the loop's views on a surface, and turns touches into commands."""
