"""The least that a dark box can do: wake ten times a second and ask SDL for its events."""

import sys
import time

import pygame

pygame.display.init()
pygame.joystick.init()
pygame.display.set_mode((800, 480))
print("ready", file=sys.stderr)
while not pygame.event.get(pygame.QUIT):
    time.sleep(0.1)
