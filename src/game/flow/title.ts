import type { Lobby } from '../lobby.ts';
import { titleMenu } from '../menus/title.ts';

/** Shows the title. A run that can go on waits behind it, for Continue. */
export async function showTitle(lobby: Lobby): Promise<void> {
  const tell = ({ message }: Error): void => lobby.notice.say(`No save can be read. ${message}`);
  const [latest] = (await lobby.saves?.list().catch(tell)) ?? [];
  const { play } = lobby;
  if (play && (!play.inProgress || play.run.state.phase === 'dead')) {
    play.moving = false;
    lobby.play = undefined;
  }
  lobby.menus.show(titleMenu(lobby, latest));
  void lobby.shell?.showBackdrop();
}
