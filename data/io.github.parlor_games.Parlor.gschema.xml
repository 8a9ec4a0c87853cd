<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <enum id="io.github.parlor_games.Parlor.Speed">
    <value nick="relaxed" value="0"/>
    <value nick="normal" value="1"/>
    <value nick="fast" value="2"/>
    <value nick="off" value="3"/>
  </enum>
  <schema id="io.github.parlor_games.Parlor" path="/io/github/parlor_games/Parlor/">
    <key name="speed" enum="io.github.parlor_games.Parlor.Speed">
      <default>"normal"</default>
      <summary>The speed of dice, cards and tokens</summary>
    </key>
    <key name="sounds" type="b">
      <default>false</default>
      <summary>Whether to play sounds</summary>
    </key>
    <key name="confirm-quit" type="b">
      <default>true</default>
      <summary>Whether to ask before quitting</summary>
    </key>
    <key name="qwixx-own-dice" type="b">
      <default>false</default>
      <summary>Whether Qwixx players roll real dice and enter them</summary>
    </key>
    <key name="qwixx-guide" type="b">
      <default>true</default>
      <summary>Whether a solo game of Qwixx teaches the rules and a rule of thumb</summary>
    </key>
    <key name="qwixx-costs" type="b">
      <default>false</default>
      <summary>Whether the Qwixx boxes show what a cross costs by the rule of thumb</summary>
    </key>
    <key name="craps-guide" type="b">
      <default>true</default>
      <summary>Whether the Casino table gives a lesson</summary>
    </key>
    <key name="craps-lesson" type="s">
      <default>"pass"</default>
      <summary>The lesson that the Casino table gives next</summary>
    </key>
    <key name="craps-keep-line" type="b">
      <default>true</default>
      <summary>Whether a winning Pass or Don’t Pass bet stays up at the Casino table</summary>
    </key>
    <key name="craps-extra-bets" type="b">
      <default>false</default>
      <summary>Whether the learner’s table has Hop, Fire, Small, Tall and All</summary>
    </key>
    <key name="craps-trip" type="s">
      <default>""</default>
      <summary>The bank, table, length and systems of the strategy lab, as JSON</summary>
    </key>
    <key name="last-game" type="s">
      <default>""</default>
      <summary>The mode whose page was open, or nothing for the home page</summary>
    </key>
    <key name="last-modes" type="as">
      <default>[]</default>
      <summary>For each game, the mode that was used last</summary>
    </key>
    <key name="window-width" type="i">
      <range min="360" max="32767"/>
      <default>1180</default>
      <summary>The width of the window</summary>
    </key>
    <key name="window-height" type="i">
      <range min="294" max="32767"/>
      <default>760</default>
      <summary>The height of the window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
  </schema>
</schemalist>
