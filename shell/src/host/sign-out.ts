import { signInApi } from '@ta/contracts';
import { request } from './request';
import { endSession } from './session';
import { toast } from './toasts';

export async function signOut(): Promise<void> {
  try {
    await request(signInApi.logout, {});
    endSession();
  } catch {
    toast('Çıkış yapılırken hata oluştu', 'bad');
  }
}
