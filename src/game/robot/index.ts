export { type PlayOptions, playRobot } from './play.ts';
export { createRobot, nextCommand, type Robot, type RobotOptions } from './robot.ts';
